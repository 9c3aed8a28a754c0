"""Checksums of files and folders."""

import hashlib
import zlib
from pathlib import Path


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(path: Path) -> str:
    """A quick check against damage, of a file or of all in a folder that is not hidden."""
    crc = 0
    for file in sorted(path.rglob("[!.]*")) if path.is_dir() else [path]:
        crc = zlib.crc32(bytes(file.relative_to(path)), crc)
        if file.is_file():
            with file.open("rb") as stream:
                while chunk := stream.read(1 << 20):
                    crc = zlib.crc32(chunk, crc)
    return f"{crc:08x}"
