"""Gold lists: each query's entry key, with the keys of its right translations."""

import csv
from collections import defaultdict
from pathlib import Path

import pandas as pd

from pivotlex.corpus.sources import fetch
from pivotlex.errors import InputError
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.lexicon.reading import first_line
from pivotlex.lexicon.spelling import entry_key
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource

_SEPARATOR = " | "
_PAIRS_HEADER = "source\ttarget"


def read_gold(source: DictionarySource, direction: Direction | None) -> pd.DataFrame:
    """The columns `source` and `translations`, and `band` if a query file has one."""
    path = fetch(source)
    header = first_line(path)
    if {"source", "translations"} <= set(header.split("\t")):
        return _read_queries(path, source)
    # A generated list may be empty, which in a user's dictionary would be a fault.
    is_empty = header == _PAIRS_HEADER and path.stat().st_size <= len(f"{header}\n")
    translations = defaultdict(set)
    for text, translation in [] if is_empty else read_dictionary(source, direction, path):
        translations[entry_key(text)].add(entry_key(translation))
    rows = [(key, sorted(translations[key])) for key in sorted(translations)]
    return pd.DataFrame(rows, columns=["source", "translations"]).astype({"source": str})


def merge_gold(parts: list[pd.DataFrame]) -> pd.DataFrame:
    """One list from a dictionary that comes in several files."""
    if len(parts) == 1:
        return parts[0]
    pairs = pd.concat(parts).explode("translations")
    merged = pairs.groupby("source")["translations"].agg(lambda found: sorted(set(found)))
    return merged.reset_index()


def _read_queries(path: Path, source: DictionarySource) -> pd.DataFrame:
    """A query file has one row a query, so its rows are never merged."""
    try:
        rows = pd.read_csv(path, sep="\t", dtype=str, na_filter=False, quoting=csv.QUOTE_NONE)
    except ValueError as error:
        raise InputError(f"{source.address} is no well-formed query file: {error}") from None
    if source.splits:
        if missing := sorted(set(source.splits) - set(rows.get("split", ()))):
            raise InputError(f"{source.address} has no split named '{missing[0]}'")
        rows = rows[rows["split"].isin(source.splits)].reset_index(drop=True)
    return rows.filter(["source", "band"]).assign(
        source=rows["source"].map(entry_key),
        translations=[
            sorted(set(map(entry_key, cell.split(_SEPARATOR)))) for cell in rows["translations"]
        ],
    )
