"""A digest of a file's code and of all the pivotlex code that it imports."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_SOURCE = Path(__file__).parents[1]
_IMPORT = re.compile(r"from (pivotlex[\w.]*) import (\([^)]*\)|.*)")
# A package that is named in a string is loaded by name, so any of its files may be used.
_NAMED_PACKAGE = re.compile(r'"(pivotlex(?:\.\w+)+)[."]')


@cache
def code_digest(path: Path) -> str:
    found, waiting = set[Path](), [path]
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _read(file)[1]
    return hashlib.sha256(b"".join(sorted(_read(file)[0] for file in found))).hexdigest()[:12]


@cache
def _read(path: Path) -> tuple[bytes, list[Path]]:
    """The file's checksum, and the files that it imports."""
    data = path.read_bytes()
    return hashlib.sha256(data).digest(), list(_imported(data.decode()))


def _imported(code: str) -> Iterator[Path]:
    for module, names in _IMPORT.findall(code):
        place = _SOURCE.joinpath(*module.split("."))
        members = [place / name for name in re.findall(r"\w+", names)] if place.is_dir() else []
        for each in (place, *members):
            yield from filter(Path.is_file, (each.with_suffix(".py"), each / "__init__.py"))
    for package in _NAMED_PACKAGE.findall(code):
        files = _SOURCE.joinpath(*package.split(".")).rglob("*.*")
        yield from (file for file in files if file.suffix in (".py", ".html", ".css", ".js"))
