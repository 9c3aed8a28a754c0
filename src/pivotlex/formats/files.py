"""Input files as bytes and as text, whatever their compression and encoding."""

import bz2
import gzip
import io
import logging
import lzma
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO, Any

import zstandard
from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from pivotlex.errors import InputError
from pivotlex.settings.corpora import Source

_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    **{b"BZh%d1AY" % level: bz2.open for level in range(1, 10)},
    b"\x28\xb5\x2f\xfd": zstandard.open,
}
_COMPRESSION_SUFFIX = re.compile(r"\.(gz|xz|bz2|zst)$", re.IGNORECASE)
DAMAGE = (EOFError, OSError, lzma.LZMAError, zlib.error, zstandard.ZstdError)
_SAMPLE_BYTES = 1 << 18
_BATCH_CHARACTERS = 1 << 21
LONGEST_LINE = 10_000_000  # characters
_STATED_ENCODING = re.compile(
    rb"""(?:\A<\?xml[^>]*encoding=["']|\n"Content-Type:.*charset=)([\w-]+)"""
)
# Short files fit many code pages, so only those that text is commonly saved in compete.
_ENCODINGS = [
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *("cp949", "gb18030", "cp932", "big5", "cp1252", "cp1251"),
]


def plain_name(name: str) -> str:
    """A file's last name, without its compression suffix."""
    return unicodedata.normalize("NFC", _COMPRESSION_SUFFIX.sub("", PurePosixPath(name).name))


@dataclass(frozen=True)
class InputFile:
    name: str
    """What the user knows it as: its path, or its archive's address and its place in there."""
    path: Path
    source: Source
    content: bytes | None = None
    """What came through a pipe, which is read in place of `path`."""

    @property
    def suffix(self) -> str:
        return PurePosixPath(plain_name(self.name)).suffix.lower()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The decompressed bytes."""
        self.check_unpacked(self.path.stat().st_size)
        stream = io.FileIO(self.path) if self.content is None else io.BytesIO(self.content)
        with io.BufferedReader(stream) as raw:
            magic = raw.peek(8)
            opener = next((o for m, o in _DECOMPRESSORS.items() if magic.startswith(m)), None)
            try:
                yield opener(raw) if opener else raw
            except DAMAGE as error:
                raise InputError(f"{self.name} is damaged ({error}): get a new copy") from None

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def whole(self) -> bytes:
        data = bytearray()
        with self.open() as stream:
            while chunk := stream.read(_BATCH_CHARACTERS):
                data += chunk
                self.check_unpacked(len(data))
        return bytes(data)

    def check_unpacked(self, size: int) -> None:
        if size > self.source.max_unpacked_gb * 1e9:
            raise InputError(
                f"{self.name} unpacks to more than {self.source.max_unpacked_gb:g} GB: "
                "if that is as it should be, raise its `max_unpacked_gb`"
            )

    def chunks(self) -> Iterator[str]:
        """The text in large pieces, with its line ends as they are."""
        encoding = self.source.encoding or self._encoding()
        size = lines = 0
        with self.open() as stream:
            text = io.TextIOWrapper(stream, encoding, newline="\n")
            try:
                while chunk := text.read(_BATCH_CHARACTERS):
                    yield chunk if size else chunk.removeprefix("\ufeff")
                    size += len(chunk)
                    lines += chunk.count("\n")
                    self.check_unpacked(size)
            except UnicodeError as error:
                if isinstance(error, UnicodeDecodeError):
                    lines += error.object.count(b"\n", 0, error.start)
                raise InputError(
                    f"{self.name}, line {lines + 1}: the text is not {encoding}. "
                    "Save the file as UTF-8, or set its `encoding`"
                ) from None

    def lines(self) -> Iterator[str]:
        """Split on LF only, which they lose: other separators occur inside segments."""
        return chain.from_iterable(self._line_batches())

    def _line_batches(self) -> Iterator[list[str]]:
        rest, done = "", 0
        for chunk in self.chunks():
            *whole, rest = (rest + chunk).split("\n")
            # Only a line that began in an earlier chunk can be so long.
            if len(whole[0] if whole else rest) > LONGEST_LINE:
                raise InputError(
                    f"{self.name}, line {done + 1} has more than {LONGEST_LINE:,} characters: "
                    "give one segment a line, with LF or CRLF line ends"
                )
            done += len(whole)
            yield whole
        if rest:
            yield [rest]

    def _encoding(self) -> str:
        sample = self.head(_SAMPLE_BYTES)
        if len(sample) == _SAMPLE_BYTES:
            # End between two characters, in UTF-16 too.
            end = max(sample.rfind(b"\n"), sample.rfind(b">"), sample.rfind(b" "), 0)
            sample = sample[: end + end % 2]
        stated = [name.decode() for name in _STATED_ENCODING.findall(sample)[:1]]
        preferred = [iana_name(name, strict=False) for name in ("utf_8", *stated)]
        matches = from_bytes(
            sample, cp_isolation=preferred + _ENCODINGS, threshold=10, preemptive_behaviour=False
        )
        fitting = [name for match in matches for name in match.could_be_from_charset]
        if not fitting:
            raise InputError(
                f"{self.name} is not text in a known encoding: "
                "save it as UTF-8, or set its `encoding`"
            )
        # Text is not valid UTF-8 by chance, however odd it looks to the library.
        encoding = next(name for name in preferred + fitting if name in fitting)
        if encoding not in preferred and not encoding.startswith("utf"):
            _warn_once(f"{self.name} is read as {encoding}; if that is wrong, set its `encoding`")
        return encoding


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning("pivotlex: warning: %s", message)
