"""Gold lists: each query's entry key, with the keys of its right translations."""

from collections import defaultdict

import pandas as pd

from pivotlex.corpus.sources import fetch
from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.header import Header, find_header, records
from pivotlex.formats.readers import table_sheets
from pivotlex.formats.rows import Sheet
from pivotlex.formats.text import tidy
from pivotlex.lexicon.dictionary import alternatives, read_dictionary
from pivotlex.lexicon.reading import first_line
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource
from pivotlex.settings.languages import spellings

_PAIRS_HEADER = "source\ttarget"
_QUERY_COLUMNS = ("source", "band", "translations", "split")


def read_gold(source: DictionarySource, direction: Direction | None) -> pd.DataFrame:
    """The columns `source` and `translations`, and `band` if a query file has one."""
    path = fetch(source)
    sheets = table_sheets(InputFile(source.label if source.is_remote else str(path), path, source))
    if parts := [
        _queries(sheet, header, direction) for sheet in sheets if (header := _query_header(sheet))
    ]:
        rows = pd.concat(parts)
        if missing := sorted(set(source.splits) - set(rows["split"])):
            raise InputError(f"{source.address} has no split named '{missing[0]}'")
        rows = rows[rows["split"].isin(source.splits)] if source.splits else rows
        return rows.drop(columns="split").reset_index(drop=True)
    # A generated list may be empty, which in a user's dictionary would be a fault.
    is_empty = first_line(path) == _PAIRS_HEADER and path.stat().st_size <= len(_PAIRS_HEADER) + 1
    translations, (own, other) = defaultdict(set), spellings(direction)
    for text, translation in [] if is_empty else read_dictionary(source, direction, path):
        translations[own.loose_key(text)].add(other.loose_key(translation))
    listed = [(key, sorted(translations[key])) for key in sorted(translations)]
    return pd.DataFrame(listed, columns=["source", "translations"]).astype({"source": str})


def merge_gold(parts: list[pd.DataFrame]) -> pd.DataFrame:
    """One list from several files. It has bands if they all do."""
    if len(parts) == 1:
        return parts[0]
    queries = pd.concat(parts, join="inner").explode("translations").groupby("source")
    merged = queries.first().assign(translations=queries["translations"].unique().map(sorted))
    return merged.reset_index()


def _query_header(sheet: Sheet) -> Header | None:
    header = find_header(sheet, lambda row: {"source", "translations"} <= set(row.headings))
    is_marked = header and (sheet.delimiter == "\t" or {"band", "split"} & set(header.headings))
    return header if is_marked else None


def _queries(sheet: Sheet, header: Header, direction: Direction | None) -> pd.DataFrame:
    """A query file has one row a query, so its rows are never merged."""
    cells = (map(tidy, row.cells) for row in records(sheet, header, _QUERY_COLUMNS))
    own, other = spellings(direction)
    rows = [
        (own.loose_key(word), band, sorted(set(map(other.loose_key, alternatives(answers)))), split)
        for word, band, answers, split in cells
        if word and alternatives(answers)
    ]
    table = pd.DataFrame(rows, columns=_QUERY_COLUMNS).astype({"source": str})
    return table if "band" in header.headings else table.drop(columns="band")
