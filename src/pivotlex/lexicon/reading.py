"""Reads a lexicon that any tool wrote."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.readers import reader_for
from pivotlex.formats.rows import read_sheets
from pivotlex.formats.tables import read_table
from pivotlex.formats.text import tidy
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.lexicon.table import COLUMNS, Lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source

_TYPES = {"source": pa.string(), "target": pa.string(), "rank": pa.int64(), "score": pa.float64()}
_NUMBER = re.compile(r"-?\d*\.?\d+(e[-+]?\d+)?", re.IGNORECASE)
_HEAD_BYTES, _HEADER_DEPTH = 1 << 16, 12


class _Layout(NamedTuple):
    delimiter: str
    columns: list[str]
    has_header: bool


def read_lexicon(path: Path, direction: Direction | None = None) -> Lexicon:
    """Reads a table with `source` and `target` columns, lines of source, target and score, or any
    dictionary.

    Without ranks, the scores give the order; without scores, which are then NaN, the file does.
    """
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if layout := _recognise(first_line(path)):
        entries = _read_table(path, layout)
    elif (saved := _read_saved_again(path)) is not None:
        entries = saved
    else:
        pairs = read_dictionary(path, direction)
        entries = pd.DataFrame(pairs, columns=["source", "target"], dtype=str)
    if "score" not in entries:
        entries["score"] = np.nan
    if "rank" not in entries:
        scores = entries.groupby("source", sort=False)["score"]
        entries["rank"] = scores.rank("first", ascending=False, na_option="bottom").astype(int)
    source_order, _ = pd.factorize(entries["source"], sort=True)
    order = np.lexsort((entries["rank"], source_order))
    return Lexicon(entries[list(COLUMNS)].iloc[order].reset_index(drop=True))


def first_line(path: Path) -> str:
    """The first line of a plain or compressed UTF-8 file; nothing for any other file."""
    try:
        with pa.input_stream(path) as stream:
            head: bytes = stream.read(_HEAD_BYTES)
        return head.partition(b"\n")[0].decode("utf-8-sig").rstrip("\r")
    except (OSError, UnicodeDecodeError):
        return ""


def _recognise(line: str) -> _Layout | None:
    for delimiter in "\t" if "\t" in line else ", ":
        cells = [cell.strip('" ').lower() for cell in line.split(delimiter)]
        if {"source", "target"} <= set(cells):
            return _Layout(delimiter, cells, has_header=True)
        if len(cells) == 3 and _NUMBER.fullmatch(cells[2]):
            return _Layout(delimiter, ["source", "target", "score"], has_header=False)
    return None


def _read_table(path: Path, layout: _Layout) -> pd.DataFrame:
    wanted = [column for column in COLUMNS if column in layout.columns]
    try:
        table = csv.read_csv(
            path,
            csv.ReadOptions(column_names=layout.columns, skip_rows=int(layout.has_header)),
            csv.ParseOptions(
                delimiter=layout.delimiter, quote_char=layout.delimiter == "," and '"'
            ),
            csv.ConvertOptions(column_types=_TYPES, include_columns=wanted, null_values=[""]),
        )
    except pa.ArrowInvalid as error:
        raise InputError(f"{path} is no well-formed lexicon: {error}") from None
    return table.to_pandas()


def _read_saved_again(path: Path) -> pd.DataFrame | None:
    """A lexicon that went through a spreadsheet, with its title rows, semicolons or encoding."""
    file = InputFile(str(path), path, Source(path=str(path)))
    is_table = path.is_file() and reader_for(file, is_alone=True) is read_table
    for sheet in read_sheets(file) if is_table else ():
        for row in islice(sheet.rows, _HEADER_DEPTH):
            names = [tidy(cell).lower() for cell in row.cells]
            if {"source", "target"} <= set(names) and {"rank", "score"} & set(names):
                places = {name: names.index(name) for name in COLUMNS if name in names}
                cells = pd.DataFrame([row.cells for row in sheet.rows], dtype="str")
                table = cells.reindex(columns=places.values()).set_axis(list(places), axis=1)
                return _with_numbers(table.fillna("").map(tidy), path)
    return None


def _with_numbers(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    try:
        for name in {"rank", "score"}.intersection(table):
            table[name] = pd.to_numeric(table[name].str.replace(",", "."))
    except ValueError as error:
        raise InputError(f"{path} is no well-formed lexicon: {error}") from None
    return table
