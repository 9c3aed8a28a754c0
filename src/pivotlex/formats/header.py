"""A table's header row, what its headings mean, and the rows under it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.rows import Row, Sheet
from pivotlex.formats.text import tidy

_DEPTH = 20
# Of two columns with one role, that of the earlier heading is taken.
ROLES = {
    "source": "source|src|source text|source term|original|term|terms|headword|word|terme|mot"
    "|término|palabra|begriff|wort|원문|용어|표제어|단어|原文|用語|術語|术语|単語",
    "target": "target|tgt|trg|target text|target term|translation|translations|equivalent|meaning"
    "|traduction|traducción|übersetzung|번역문|번역|뜻|訳文|訳語|译文|意味",
}
_REMARK = re.compile(
    r"\b(romani[sz]\w+|translit\w*|transcription|pronunciation|phonetic|ipa|pinyin|romaji|reading"
    r"|furigana|pos|part.of.speech|gender|note|comment|remark|remarque|commentaire|definition"
    r"|description|example|context|domain|category|status|author|key|read.?me|info|about|legend"
    r"|instruction|metadata|로마자|발음|품사|비고|메모|예문|拼音|読み|品詞|備考|备注)s?\b",
    re.IGNORECASE,
)


class Header(NamedTuple):
    place: int
    """Among the sheet's `top` rows."""
    headings: list[str]
    """Tidy and in lower case."""


def find_header(sheet: Sheet, is_header: Callable[[Header], object]) -> Header | None:
    """The first row that passes. Those above it are a title."""
    headers = (Header(place, _headings(row.cells)) for place, row in enumerate(sheet.top[:_DEPTH]))
    return next(filter(is_header, headers), None)


def heading_of(text: str) -> str:
    return tidy(text).casefold().strip(" #*:?")


def _headings(cells: list[str]) -> list[str]:
    return [heading_of(cell) for cell in cells]


def role_of(heading: str) -> str:
    """`source`, `target`, `remark` or nothing. A worksheet's title may say `remark` too."""
    roles = (role for role, names in ROLES.items() if heading in names.split("|"))
    return next(roles, "remark" if _REMARK.search(heading.replace("_", " ")) else "")


def body(sheet: Sheet, header: Header | None) -> Iterator[Row]:
    """The data rows. Concatenated files repeat the header, perhaps with reordered columns."""
    if header is None:
        yield from chain(sheet.top, sheet.rest)
        return
    names, order = set(filter(None, header.headings)), []
    longest = max(map(len, names)) + 8
    for row in chain(sheet.top[header.place + 1 :], sheet.rest):
        # The tests of the first cell only save time.
        is_like = len(row.cells[0]) < longest and heading_of(row.cells[0]) in {"", *names}
        if is_like and set(again := _headings(row.cells)) - {""} == names:
            is_moved = any(a != b for a, b in zip(again, header.headings, strict=False))
            order = [[*again, ""].index(name) for name in header.headings] if is_moved else []
        elif order:
            yield Row(row.number, ["".join(row.cells[index : index + 1]) for index in order])
        else:
            yield row


def records(sheet: Sheet, header: Header, names: Sequence[str]) -> Iterator[Row]:
    """The cells under these headings; empty ones for a heading that the sheet lacks."""
    if twice := [name for name in names if header.headings.count(name) > 1]:
        raise InputError(
            f"{sheet.name}, line {sheet.top[header.place].number}: two columns are headed "
            f"`{twice[0]}`. Rename the one that should not count"
        )
    places = [header.headings.index(name) if name in header.headings else -1 for name in names]
    for row in body(sheet, header):
        check_width(sheet, row, len(header.headings))
        yield Row(row.number, [row.cells[i] if 0 <= i < len(row.cells) else "" for i in places])


def check_width(sheet: Sheet, row: Row, width: int) -> None:
    """Refuses a row with too many cells, as an unquoted delimiter shifts the later ones."""
    if sheet.delimiter and any(map(str.strip, row.cells[width:])):
        raise InputError(
            f"{sheet.name}, line {row.number}: there are {len(row.cells)} cells, not {width}. Put "
            f"quotation marks around a cell that holds {sheet.delimiter!r}, or head each column"
        )
