"""Reads a lexicon that pivotlex wrote, with the columns that show why each pair is there."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from pivotlex.errors import InputError

_OPTIONAL = ("source_pos", "target_pos", "pivots", "reviewed", "origin")
_TYPES = dict.fromkeys(("source", "target", *_OPTIONAL), pa.string())
_TYPES |= {"rank": pa.int64(), "score": pa.float64(), "count": pa.int64()}


def read_entries(path: Path, top_k: int | None = None) -> pd.DataFrame:
    """Evidence that the method does not give is empty. `pivot` is the strongest of `pivots`."""
    try:
        table = csv.read_csv(
            path,
            parse_options=csv.ParseOptions(delimiter="\t", quote_char=False),
            convert_options=csv.ConvertOptions(
                column_types=_TYPES, include_columns=list(_TYPES), include_missing_columns=True
            ),
        )
    except pa.ArrowInvalid as error:
        raise InputError(f"{path} is damaged ({error}): delete it and build again") from None
    if top_k:
        table = table.filter(pc.field("rank") <= top_k)
    entries = table.to_pandas().fillna(dict.fromkeys(_OPTIONAL, ""))
    entries["count"] = entries["count"].fillna(0).astype(int)
    return entries.assign(pivot=entries["pivots"].str.replace(r" \| .*", "", regex=True))
