"""The review that a build's folder keeps: one plain file, which every later build applies."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path

from pivotlex.errors import InputError
from pivotlex.formats.drafts import drafts
from pivotlex.formats.spreadsheet import csv_bytes
from pivotlex.lexicon.marks import MarkedRow, read_marks
from pivotlex.lexicon.review import Mark, merge_marks
from pivotlex.settings.codes import parse_direction
from pivotlex.settings.corpora import Source
from pivotlex.settings.study import Study

STORED_REVIEW = "marks.csv"
_HEADER = ("source", "target", "accept", "reject", "direction")

Review = dict[str, list[Mark]]
"""By direction."""


def read_review(study: Study, output: Path) -> Review:
    """The folder's stored marks, overruled by those of the study's sheets."""
    sheets = defaultdict(list, {name: [rows] for name, rows in stored_rows(output).items()})
    directions = [str(direction) for direction in study.directions]
    for source in study.reviewed:
        marked = _by_direction(read_marks(source), directions)
        if not marked:
            raise InputError(
                f"{source.address} has no mark: put an x under `accept` or `reject`, or a word "
                "under `correction`, and save it"
            )
        for name, rows in marked.items():
            if name not in directions:
                raise InputError(
                    f"{rows[0].place}: the `direction` is {name}, but this build makes "
                    f"{', '.join(directions)}. Give the sheet of that direction"
                )
            sheets[name].append(rows)
    return {name: merge_marks(sheets[name], name) for name in sorted(sheets)}


def store_review(review: Review, output: Path) -> None:
    """Writes the file if it lacks any of the review."""
    path, header = output / STORED_REVIEW, csv_bytes(_HEADER, [])
    stored = stored_rows(output) if path.exists() else {}
    if review == {name: merge_marks([rows], name) for name, rows in stored.items()}:
        return
    if path.exists() and _headings(path.read_bytes()) not in (_headings(header), [b""]):
        raise InputError(
            f"{path} has other columns than pivotlex writes, and adding marks would lose them: "
            "move it elsewhere, and give it with --reviewed too"
        )
    rows = (
        (source, target, "yes" * is_right, "yes" * (not is_right), direction)
        for direction, pairs in review.items()
        for source, target, is_right in pairs
    )
    with drafts([path]) as (draft,):
        draft.write_bytes(csv_bytes(_HEADER, rows))


def _headings(data: bytes) -> list[bytes]:
    line = data.removeprefix(b"\xef\xbb\xbf").partition(b"\n")[0].strip()
    return line.replace(b'"', b"").replace(b";", b",").split(b",")


def stored_rows(output: Path) -> dict[str, list[MarkedRow]]:
    path = output / STORED_REVIEW
    if not path.exists():
        return _rows_in_old_indexes(output)
    has_rows = len(path.read_bytes().strip().splitlines()) > 1
    return _by_direction(read_marks(Source(path=str(path))), []) if has_rows else {}


def _by_direction(rows: list[MarkedRow], directions: list[str]) -> dict[str, list[MarkedRow]]:
    """The rows that have a mark. One that a reviewer added has the direction of the others."""
    named = {row.direction.lower() for row in rows} - {""} or set(directions)
    marked = defaultdict(list)
    for row in (row for row in rows if row.verdict is not None or row.corrections):
        if not row.direction and len(named) != 1:
            raise InputError(f"{row.place}: the `direction` is missing. Write it, as in ko-fr")
        try:
            marked[str(parse_direction(row.direction or min(named)))].append(row)
        except InputError as error:
            raise InputError(f"{row.place}: {error}") from None
    return marked


def _rows_in_old_indexes(output: Path) -> dict[str, list[MarkedRow]]:
    """Version 0.2.0 kept the last review only in the indexes, which then had no `version`."""
    found = {}
    for index in sorted(output.glob("index/*.sqlite")):
        address = f"{index.absolute().as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
            if "version" not in json.loads(database.execute("SELECT * FROM about").fetchone()[0]):
                found[index.stem] = [
                    MarkedRow(str(index), source, target, bool(is_right), [], index.stem, "")
                    for source, target, is_right in database.execute("SELECT * FROM judged")
                ]
    return {name: rows for name, rows in found.items() if rows}
