"""Reads a lexicon that any tool wrote."""

import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.header import Header, find_header, records
from pivotlex.formats.readers import table_sheets
from pivotlex.formats.rows import Sheet
from pivotlex.formats.spreadsheet import unguarded
from pivotlex.formats.text import tidy
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.lexicon.evidence import read_entries
from pivotlex.lexicon.marks import rejected_pairs
from pivotlex.lexicon.table import COLUMNS, Lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source

_NUMBER = re.compile(r"[-+]?((\d*[.,]?\d+|\d+\.)(e[-+]?\d+)?|inf)", re.IGNORECASE)
_HEAD_BYTES = 1 << 16


def read_lexicon(path: Path, direction: Direction | None = None) -> Lexicon:
    """Reads a table with `source` and `target` columns, lines of source, target and score, or any
    dictionary.

    Without ranks, the scores give the order; without scores, which are then NaN, the file does.
    """
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if (entries := _read_table(path)) is None:
        pairs = read_dictionary(path, direction)
        entries = pd.DataFrame(pairs, columns=["source", "target"], dtype=str)
        entries["rank"] = entries["score"] = np.nan
    if entries["rank"].isna().any():
        scores = entries.groupby("source", sort=False)["score"]
        by_score = scores.rank("first", ascending=False, na_option="bottom")
        entries["rank"] = entries["rank"].fillna(by_score)
    entries = entries.astype({"rank": int, "score": float})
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


def _read_table(path: Path) -> pd.DataFrame | None:
    if first_line(path).startswith("\t".join(COLUMNS)):
        # This is much faster, but only suits a lexicon that no spreadsheet has changed.
        with suppress(InputError):
            entries = read_entries(path)
            is_odd = (entries[end].str.fullmatch('".*"|').any() for end in ("source", "target"))
            if not (any(is_odd) or entries["rank"].isna().any()):
                return entries
    file = InputFile(str(path), path, Source(path=str(path)))
    parts = [_entries(sheet, header) for sheet in table_sheets(file) if (header := _header(sheet))]
    if not parts:
        return None
    entries = pd.concat(parts, ignore_index=True)
    is_rejected = pd.MultiIndex.from_frame(entries[["source", "target"]]).isin(rejected_pairs(file))
    return entries[~is_rejected].copy()


def _header(sheet: Sheet) -> Header | None:
    if header := find_header(sheet, lambda row: {"source", "target"} <= set(row.headings)):
        return header
    # Aligners write no header.
    first = find_header(sheet, lambda row: sum(map(bool, row.headings)) > 1)
    if first and len(first.headings) == 3 and _NUMBER.fullmatch(first.headings[2]):
        return Header(first.place - 1, ["source", "target", "score"])
    return None


def _entries(sheet: Sheet, header: Header) -> pd.DataFrame:
    rows = []
    for number, cells in records(sheet, header, COLUMNS):
        source, target, *numbers = (unguarded(tidy(cell)) for cell in cells)
        is_cut = numbers[0] and not numbers[1] and "score" in header.headings
        if is_cut or not all(_NUMBER.fullmatch(text) for text in set(numbers) - {"", "nan"}):
            raise InputError(f"{sheet.name}, line {number}: its rank or score is no number")
        values = [float(text.replace(",", ".") or "nan") for text in numbers]
        if source and target:
            rows.append((source, target, *values))
    return pd.DataFrame(rows, columns=COLUMNS).astype({"source": str, "target": str})
