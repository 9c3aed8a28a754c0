"""Reads a review sheet, however it was sorted, extended and saved."""

import re
from pathlib import Path
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.header import Header, body, find_header, records
from pivotlex.formats.rows import Sheet, read_sheets
from pivotlex.formats.spreadsheet import unguarded
from pivotlex.formats.text import tidy
from pivotlex.lexicon.verdicts import ReviewCells, check_marks, is_mark, verdict_of
from pivotlex.settings.corpora import Source

MARK_COLUMNS = ("accept", "reject", "correction")
_READ_COLUMNS = ("source", "target", *MARK_COLUMNS, "direction", "code", "score")
_OTHER_HEADINGS = {"accepted": "accept", "rejected": "reject", "corrections": "correction"}
_LOST = re.compile(r"^\?|\S\?")


class MarkedRow(NamedTuple):
    place: str
    source: str
    target: str
    verdict: bool | None
    """What the marks say of the target; None if there are none."""
    corrections: list[str]
    direction: str
    code: str
    """In a blind sample, the row's stratum."""


def read_marks(source: Source) -> list[MarkedRow]:
    """Every row of every sheet that has the columns for marks."""
    path = Path(source.address).expanduser()
    if not path.is_file():
        raise InputError(f"{path} is no file: check the path of the reviewed sheet")
    if path.suffix.lower() in (".ods", ".xls", ".numbers"):
        raise InputError(f"{path} is in a format that cannot be read: save it as XLSX or CSV")
    rows = []
    for sheet in read_sheets(InputFile(str(path), path, source)):
        if header := _header(sheet):
            rows += _marked_rows(sheet, header)
        elif rows and any(
            len(cells) > 2 and all(cells[:2]) and any(map(is_mark, cells[2:4]))
            for _, cells in body(sheet, None)
        ):
            raise InputError(f"{sheet.name} has marks, but no header row: copy it to this sheet")
    if not rows:
        raise InputError(
            f"{path} has no rows under the headings `source`, `target` and `accept`, `reject` or "
            "`correction`: keep the header row that `pivotlex export` wrote"
        )
    return rows


def rejected_pairs(file: InputFile) -> list[tuple[str, str]]:
    """If the file is a review sheet, the rows that a reader of dictionaries must leave out."""
    return [
        (row.source, row.target)
        for sheet in read_sheets(file)
        if (header := _header(sheet))
        for row in _marked_rows(sheet, header)
        if row.verdict is False
        or (row.verdict is None and row.corrections and row.target not in row.corrections)
    ]


def _header(sheet: Sheet) -> Header | None:
    if header := find_header(sheet, lambda row: {"source", "target"} <= set(row.headings)):
        headings = [_OTHER_HEADINGS.get(name, name) for name in header.headings]
        return header if set(MARK_COLUMNS) & set(headings) else None
    return None


def _marked_rows(sheet: Sheet, header: Header) -> list[MarkedRow]:
    other = {new: old for old, new in _OTHER_HEADINGS.items() if new not in header.headings}
    found = {}
    for number, cells in records(sheet, header, [other.get(n, n) for n in _READ_COLUMNS]):
        record = dict(zip(_READ_COLUMNS, cells, strict=True))
        record["correction"] = record["correction"].replace("\n", "|")
        found[f"{sheet.name}, line {number}"] = {n: unguarded(tidy(t)) for n, t in record.items()}
    check_marks(found)
    return [_marked(place, record) for place, record in found.items()]


def _marked(place: str, record: ReviewCells) -> MarkedRow:
    verdict, corrections = verdict_of(place, record)
    is_marked = verdict is not None or corrections
    if is_marked and not (record["source"] and (record["target"] or corrections)):
        raise InputError(f"{place}: the row is marked, but its source or target is empty. Fill it")
    # Excel's plain CSV has a question mark for each letter that its code page lacks.
    names = (record["source"], record["target"])
    if is_marked and (lost := next(filter(_LOST.search, (*names, *corrections)), None)):
        raise InputError(
            f"{place}: '{lost}' seems to have lost letters to the file's encoding. Save the sheet "
            "as XLSX or as CSV UTF-8, or correct the cell"
        )
    return MarkedRow(place, *names, verdict, corrections, record["direction"], record["code"])
