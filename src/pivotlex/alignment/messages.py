"""Pairs up the short messages that two languages both translate."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

COLUMNS = ["source", "target", "pivot", "count", "source_is_copy", "target_is_copy"]
# A longer message is mostly a sentence, unless it is used again and again.
_MOST_WORDS, _MOST_REPEATED_WORDS = 3, 5


def message_pairs(
    direction: Sequence[str], through: Mapping[str, Sequence[Path]], direct: Sequence[Path]
) -> pd.DataFrame:
    """A row for each distinct pair, with its commonest `pivot` and how often it was written.

    `through` has the source's and the target's file for each pivot. A side is a copy if it is
    spelled like the message that it translates.
    """
    tables = [pd.DataFrame(columns=[*COLUMNS, "words"]).astype(dict.fromkeys(COLUMNS[:3], "str"))]
    for pivot, files in through.items():
        ends = zip(("source", "target"), direction, files, strict=True)
        tables += _joined(*(_translations(path, code, pivot, end) for end, code, path in ends))
    for path in direct:
        table = pd.read_parquet(path).rename(columns=dict(zip(direction, COLUMNS, strict=False)))
        # A translation is allowed one word more than a message, for its linking words.
        table["words"] = np.maximum(_words(table["source"]), _words(table["target"])) - 1
        is_copy = table["source"].str.lower() == table["target"].str.lower()
        tables.append(table.assign(pivot="", source_is_copy=is_copy, target_is_copy=is_copy))
    table = pd.concat([each[[*COLUMNS, "words"]] for each in tables], ignore_index=True)
    table = table.astype({"count": int, "source_is_copy": bool, "target_is_copy": bool})
    table = table.sort_values(["count", "pivot"], ascending=False)
    merged = {"pivot": "first", "count": "sum", "source_is_copy": "min", "target_is_copy": "min"}
    pairs = table.groupby(["source", "target"]).agg(merged | {"words": "min"}).reset_index()
    is_short = pairs.pop("words") <= np.where(pairs["count"] > 1, _MOST_REPEATED_WORDS, _MOST_WORDS)
    return pairs[is_short].reset_index(drop=True)


def _words(texts: pd.Series) -> pd.Series:
    return texts.str.count(" ") + 1


def _translations(path: Path, code: str, pivot: str, end: str) -> pd.DataFrame:
    table = pd.read_parquet(path)
    messages = table[pivot].str.lower()
    is_copy = table[code].str.lower() == messages
    columns = {end: table[code], f"{end}_is_copy": is_copy, f"{end}_count": table["count"]}
    found = pd.DataFrame({"pivot": messages, "context": table["context"], **columns})
    # Beside a commoner translation, a copy is a message that nobody has translated yet.
    translated = table["count"].mask(is_copy, 0).groupby(messages).transform("max")
    return found[~is_copy | (table["count"] > translated)]


def _joined(source: pd.DataFrame, target: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Two contexts must be the same, unless a side has none, as in a memory beside a catalogue."""
    source, target = (
        table.groupby(list(table.columns[:-1])).sum().reset_index() for table in (source, target)
    )
    same = source.merge(target, on=["pivot", "context"])
    own, other = (table[~table["pivot"].isin(same["pivot"])] for table in (source, target))
    loose = own.merge(other, on="pivot")
    for table in (same, loose[(loose["context_x"] == "") | (loose["context_y"] == "")]):
        counts = table[["source_count", "target_count"]].min(axis=1)
        yield table.assign(count=counts, words=_words(table["pivot"]))
