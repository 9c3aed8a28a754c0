"""The files behind a path: itself, a Moses prefix's, a folder's or an archive's."""

import io
import tarfile
import tempfile
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import IO

import zstandard

from pivotlex.errors import InputError
from pivotlex.formats.files import DAMAGE, InputFile, plain_name
from pivotlex.formats.sides import side_of
from pivotlex.settings.corpora import CorpusSource, Source
from pivotlex.settings.locations import BUILD_HOME

_ARCHIVE_SUFFIXES = (".zip", ".tar", ".tgz", ".tbz2", ".txz", ".whl", ".conda")
_DEEPEST = 3
_MOST_MEMBERS = 200_000

Members = Iterator[tuple[str, IO[bytes]]]


def local_files(path: Path, source: Source) -> list[Path]:
    """The files on disk that a path stands for."""
    if path.is_dir():
        below = sorted(path.rglob("*"))
        # Results that were written among the inputs must not come back as inputs.
        builds = {each.parent for each in below if _is_record_of_a_build(each)} - {path}
        inside = [file for file in below if file.is_file() and builds.isdisjoint(file.parents)]
        names = {file.relative_to(path).as_posix(): file for file in inside}
        found = [f for n, f in names.items() if _is_chosen(n, source) and n not in source.exclude]
        if not found:
            matching = " that matches its `members`" if source.members else ""
            raise InputError(f"the folder {path} holds no file{matching}")
        return found
    own = side_of(path.name) if path.is_file() else None
    if path.is_file() and not (own and isinstance(source, CorpusSource)):
        return [path]
    # The path of one side of a corpus selects all its sides.
    prefix = own.prefix if own else unicodedata.normalize("NFC", path.name).removesuffix(".")
    neighbours = sorted(path.parent.iterdir()) if path.parent.is_dir() else []
    found = [
        file
        for file in neighbours
        if (side := side_of(file.name)) and side.prefix == prefix and file.is_file()
    ]
    if not found:
        raise InputError(
            f"{path} is no file or folder, and no file is named {path.name}.LANGUAGE, "
            "as the sides of a Moses corpus are: check the path"
        )
    return found


def _is_record_of_a_build(path: Path) -> bool:
    """Also recognises `provenance/`, since a copied build may lack its hidden folder."""
    is_provenance = path.name == "provenance" and path.with_name("logs").is_dir()
    return path.name == BUILD_HOME or is_provenance


@contextmanager
def input_files(
    path: Path, source: Source, is_needed: Callable[[str], bool] = lambda name: True
) -> Iterator[list[InputFile]]:
    """Every file behind the path, with the needed members of archives unpacked for a while."""
    files = [
        InputFile(source.label if source.is_remote else file.as_posix(), file, source)
        for file in ([path] if source.is_remote else local_files(path, source))
    ]
    with tempfile.TemporaryDirectory(prefix="pivotlex-") as scratch:
        unpacker = _Unpacker(Path(scratch), is_needed)
        yield [member for file in files for member in unpacker.expand(file)]


def _is_chosen(name: str, source: Source) -> bool:
    path = PurePosixPath(name)
    if any(part.startswith((".", "~$", "__MACOSX")) and part != ".." for part in path.parts):
        return False
    return (
        not source.members
        or plain_name(name).lower().endswith(_ARCHIVE_SUFFIXES)
        or any(fnmatchcase(text, p) for p in source.members for text in (name, path.name))
    )


class _Unpacker:
    """Saves members under numbers, never their own names, so none can land outside the folder."""

    def __init__(self, folder: Path, is_needed: Callable[[str], bool]) -> None:
        self.folder = folder
        self.is_needed = is_needed
        self.count = 0
        self.size = 0

    def expand(self, file: InputFile, depth: int = 0) -> Iterator[InputFile]:
        members = archive_members(file) if depth == 0 or file.suffix in _ARCHIVE_SUFFIXES else None
        if members is None:
            yield file
            return
        if depth == _DEEPEST:
            raise InputError(f"{file.name} lies in {depth} other archives: unpack it yourself")
        try:
            for name, stream in members:
                if _is_chosen(name, file.source) and self.is_needed(name):
                    yield from self.expand(self._save(file, name, stream), depth + 1)
        except (zipfile.BadZipFile, tarfile.TarError, RuntimeError, *DAMAGE) as error:
            raise InputError(
                f"{file.name} cannot be unpacked ({error}): get a new copy, or unpack it yourself"
            ) from None

    def _save(self, archive: InputFile, name: str, stream: IO[bytes]) -> InputFile:
        self.count += 1
        if self.count > _MOST_MEMBERS:
            raise InputError(f"{archive.name} holds too many files: choose some with `members`")
        path = self.folder / str(self.count)
        with path.open("wb") as copy:
            while chunk := stream.read(1 << 20):
                self.size += len(chunk)
                archive.check_unpacked(self.size)
                copy.write(chunk)
        return InputFile(f"{archive.name}/{name}", path, archive.source)


def archive_members(file: InputFile) -> Members | None:
    """None for what is no archive. Downloads often have no suffix, so the bytes decide."""
    head = file.head(262)
    if head.startswith(b"PK\x03\x04"):
        is_archive = file.suffix in _ARCHIVE_SUFFIXES or (file.source.is_remote and not file.suffix)
        return _zip_members(file) if is_archive or file.source.package else None
    if head.endswith(b"ustar") or file.suffix in _ARCHIVE_SUFFIXES:
        return _zip_members(file) if file.suffix == ".zip" else _tar_members(file)
    return None


def _zip_members(file: InputFile) -> Members:
    with zipfile.ZipFile(file.path) as archive:
        for member in archive.infolist():
            name = member.filename
            with archive.open(member) as stream:
                if name.startswith("pkg-") and name.endswith(".tar.zst"):
                    # A conda package keeps its files in an inner archive.
                    yield from _tar_stream(zstandard.ZstdDecompressor().stream_reader(stream))
                elif not member.is_dir():
                    yield name, stream


def _tar_members(file: InputFile) -> Members:
    with file.open() as stream:
        yield from _tar_stream(stream)


def _tar_stream(stream: IO[bytes]) -> Members:
    with tarfile.open(fileobj=stream, mode="r|", bufsize=1 << 16) as archive:
        for member in archive:
            if member.isfile():  # Links and devices are never followed.
                yield member.name, archive.extractfile(member) or io.BytesIO()
