"""Reads a review sheet, however it was sorted, extended and saved."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.rows import Sheet, read_sheets
from pivotlex.formats.spreadsheet import unguarded
from pivotlex.formats.text import tidy
from pivotlex.settings.corpora import Source

MARK_COLUMNS = ("accept", "reject", "correction")
_READ_COLUMNS = ("source", "target", *MARK_COLUMNS, "direction", "code")
_HEADER_DEPTH = 20
_LOST = re.compile(r"^\?|\S\?")

_CROSSES, _CIRCLES = set("xｘ×✗✘✕❌"), set("oｏ○◯〇⭕ㅇ")
_YES = (
    _CROSSES | _CIRCLES | set("yv1+*✓✔☑✅√예네是") | {"yes", "ok", "true", "oui", "sí", "si", "ja"}
)
_YES |= {"vrai", "wahr", "verdadero", "1.0"}
_NO = {"no", "n", "non", "nein", "아니오", "아니요", "否"}
# An unticked check box is saved as FALSE, which is no verdict.
_BLANK = {"", "-", "0", "0.0", "false", "faux", "falsch", "falso", "☐"}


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
        records = dict(_records(sheet))
        _check_crosses(records)
        rows += [_marked(place, record) for place, record in records.items()]
    if not rows:
        raise InputError(
            f"{path} has no rows under the headings `source`, `target` and `accept`, `reject` or "
            "`correction`: keep the header row that `pivotlex export` wrote"
        )
    return rows


def _records(sheet: Sheet) -> Iterator[tuple[str, dict[str, str]]]:
    for header in islice(sheet.rows, _HEADER_DEPTH):
        headings = [tidy(cell).casefold() for cell in header.cells]
        if {"source", "target"} <= set(headings) and set(MARK_COLUMNS) & set(headings):
            break
    else:
        return
    if twice := [name for name in _READ_COLUMNS if headings.count(name) > 1]:
        raise InputError(
            f"{sheet.name}, line {header.number}: two columns are headed `{twice[0]}`. "
            "Rename the one that should not count"
        )
    for number, cells in sheet.rows:
        if cells != header.cells:  # Sheets that were joined repeat it.
            record = dict(zip(headings, cells, strict=False))
            record["correction"] = record.get("correction", "").replace("\n", "|")
            texts = {name: unguarded(tidy(record.get(name, ""))) for name in _READ_COLUMNS}
            yield f"{sheet.name}, line {number}", texts


def _mark(record: dict[str, str], column: str) -> str:
    return record[column].casefold().rstrip(".!\ufe0f")


def _check_crosses(records: dict[str, dict[str, str]]) -> None:
    """To a Korean or Japanese reviewer, O is yes and X is no; to others, X is a tick."""
    marks = {place: _mark(record, "accept") for place, record in records.items()}
    crossed = [place for place, mark in marks.items() if mark in _CROSSES]
    rejects = any(_mark(record, "reject") in _YES for record in records.values())
    if crossed and _CIRCLES & set(marks.values()) and not rejects:
        raise InputError(
            f"{crossed[0]}: `accept` has both O and X, so X may mean yes or no. "
            "Replace each X with `yes` or with `no`"
        )


def _marked(place: str, record: dict[str, str]) -> MarkedRow:
    for column in ("accept", "reject"):
        if _mark(record, column) not in _YES | _NO | _BLANK | {column, f"{column}ed"}:
            raise InputError(
                f"{place}: '{record[column]}' under `{column}` is no known mark. Write x, yes or "
                "no, or leave it empty; remarks go in a column of their own"
            )
    accepted, rejected = (_mark(record, name) not in _NO | _BLANK for name in ("accept", "reject"))
    if accepted and rejected:
        raise InputError(f"{place}: the pair is both accepted and rejected. Remove one mark")
    is_marked = accepted or rejected or _mark(record, "accept") in _NO
    corrections = [word for word in re.split(r"\s*\|\s*", record["correction"]) if word]
    if (is_marked or corrections) and not (record["source"] and (record["target"] or corrections)):
        raise InputError(f"{place}: the row is marked, but its source or target is empty. Fill it")
    # Excel's plain CSV has a question mark for each letter that its code page lacks.
    texts = (record["source"], record["target"], *corrections)
    if (is_marked or corrections) and (lost := next(filter(_LOST.search, texts), None)):
        raise InputError(
            f"{place}: '{lost}' seems to have lost letters to the file's encoding. Save the sheet "
            "as XLSX or as CSV UTF-8, or correct the cell"
        )
    verdict = accepted if is_marked else None
    names = (record["source"], record["target"])
    return MarkedRow(place, *names, verdict, corrections, record["direction"], record["code"])
