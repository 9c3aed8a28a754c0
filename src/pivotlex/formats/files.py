"""Input files as bytes and as text, whatever their compression and encoding."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO, Any

import zstandard
from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from pivotlex.errors import InputError, warn_once
from pivotlex.settings.corpora import Source

_DECOMPRESSORS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    **{b"BZh%d1AY" % level: bz2.open for level in range(1, 10)},
    b"\x28\xb5\x2f\xfd": zstandard.open,
}
_COMPRESSION_SUFFIX = re.compile(r"\.(gz|xz|bz2|zst)$", re.IGNORECASE)
DAMAGE = (EOFError, OSError, lzma.LZMAError, zlib.error, zstandard.ZstdError)
_SAMPLE_BYTES = 1 << 16
_BLOCK_BYTES = 1 << 21
LONGEST_LINE = 10_000_000  # characters
_STATED_ENCODING = re.compile(
    rb"""(?:\A<\?xml[^>]*encoding=["']|\n"Content-Type:.*charset=)([\w-]+)"""
)
# Short files fit many code pages, so only those that text is commonly saved in compete.
_CODE_PAGES = ["cp949", "gb18030", "cp932", "big5", "cp1252", "cp1251"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# A byte order mark, or more than a stray NUL.
_SURELY_WIDE = re.compile(rb"\A\xff\xfe|\A\xfe\xff|\0[^\0]\0|\n\0[^\0]")
# Sequences that rarely appear when text in another encoding is decoded as UTF-8.
_SURELY_UTF_8 = re.compile(
    "[A-Za-z][\xa0-\u017f]|[\xa0-\u017f][A-Za-z]|[à\u1e00-\u20ff\ufeff\U0001f300-\U0001faff]"
    "|[\u0800-\ud7a3]{2}|[\u0370-\u06ff]{3}|(?<![^ -@\n])[\u3040-\ud7a3](?![^ -~\r\n])"
    # Among plain ASCII: a character that lost its end, and bytes that start no character.
    "|[a-z]\udcc3(?![^\0-@])|\udce2\udc80|\\A[\0-~]*[\udc81\udcfe\udcff]+[\0-~]*\\Z"
)
_CHARACTER_END = re.compile(rb"[\n ]")
_BAD_BYTE = re.compile("[\udc80-\udcff]")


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
        return b"".join(self._blocks())

    def _blocks(self) -> Iterator[bytes]:
        size = 0
        with self.open() as stream:
            while block := stream.read(_BLOCK_BYTES):
                size += len(block)
                self.check_unpacked(size)
                yield block

    def check_unpacked(self, size: int) -> None:
        if size > self.source.max_unpacked_gb * 1e9:
            raise InputError(
                f"{self.name} unpacks to more than {self.source.max_unpacked_gb:g} GB: "
                "if that is as it should be, raise its `max_unpacked_gb`"
            )

    def chunks(self) -> Iterator[str]:
        """The text in large pieces, with its line ends as they are."""
        encoding = self.source.encoding or self._encoding()
        lines = 0
        try:
            for chunk in codecs.iterdecode(self._blocks(), encoding):
                # Files that were joined have a byte order mark at each seam.
                yield chunk.replace("\ufeff", "")
                lines += chunk.count("\n")
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                lines += error.object.count(b"\n", 0, error.start)
            raise InputError(
                f"{self.name}, line {lines + 1}: the text is not {encoding}. "
                "Correct that line, save the file as UTF-8, or set its `encoding`"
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
            # A carriage return ends a line only in a file that has no other line ends.
            yield [rest] if done else rest.removesuffix("\r").split("\r")

    def _encoding(self) -> str:
        head = self.head(_SAMPLE_BYTES)
        if _SURELY_WIDE.search(head):
            # End between two characters.
            sample = head[: head.rfind(b" ") // 4 * 4] if len(head) == _SAMPLE_BYTES else head
            candidates = _WIDE_ENCODINGS
        elif _is_utf_8(sample := self._beyond_ascii()):
            return "utf-8"
        else:
            candidates = _CODE_PAGES
        stated = [iana_name(n.decode(), strict=False) for n in _STATED_ENCODING.findall(head)[:1]]
        matches = from_bytes(
            sample, cp_isolation=stated + candidates, threshold=10, preemptive_behaviour=False
        )
        fitting = [name for match in matches for name in match.could_be_from_charset]
        # If no encoding fits, decoding as UTF-8 reports the first bad line.
        encoding = next((name for name in stated + fitting if name in fitting), "utf-8")
        if encoding not in stated and not encoding.startswith("utf"):
            warn_once(f"{self.name} is read as {encoding}; if that is wrong, set its `encoding`")
        return encoding

    def _beyond_ascii(self) -> bytes:
        """The first lines that can tell encodings apart, and a few others to show the language."""
        sample = b""
        for block in self._blocks():
            lines = enumerate(block.splitlines(keepends=True))
            sample += b"".join(line for n, line in lines if n < 20 or not line.isascii())
            # Past a bad byte, the rest of the file may yet prove to be UTF-8.
            if len(sample) > _SAMPLE_BYTES or _is_utf_8(sample):
                break
        end = _CHARACTER_END.search(sample, _SAMPLE_BYTES)
        return sample[: end.end()] if end else sample


def _is_utf_8(sample: bytes) -> bool:
    """Tolerates a few bad bytes, so that damaged UTF-8 is not read as another encoding."""
    text = sample.decode(errors="surrogateescape")
    bad = len(_BAD_BYTE.findall(text))
    return not bad or bad <= 10 * len(_SURELY_UTF_8.findall(text))
