"""Combines review sheets into one mark for each pair, and applies those to a lexicon."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from pivotlex.errors import InputError
from pivotlex.lexicon.evidence import entry_keys
from pivotlex.lexicon.marks import MarkedRow
from pivotlex.lexicon.spelling import entry_key
from pivotlex.lexicon.table import Lexicon

Mark = tuple[str, str, bool]  # source, target, and whether the pair is right
_MarksByPair = dict[tuple[str, str], Mark]


def merge_marks(sheets: Iterable[Sequence[MarkedRow]]) -> list[Mark]:
    """One for each pair, sorted. A later sheet overrules an earlier one."""
    marks: _MarksByPair = {}
    for rows in sheets:
        marks |= _of_sheet(rows)
    return sorted(marks.values())


def _of_sheet(rows: Sequence[MarkedRow]) -> _MarksByPair:
    replaced: _MarksByPair = {}
    stated: _MarksByPair = {}
    places: dict[tuple[str, str], str] = {}
    # Sorted, so that the sheet's order cannot decide between two spellings.
    for row in sorted(rows, key=lambda row: (bool(row.corrections), row.source, row.target)):
        verdicts = {entry_key(word): (word, True) for word in row.corrections}
        if row.target and row.verdict is not None:
            verdicts.setdefault(entry_key(row.target), (row.target, row.verdict))
        elif row.target and row.corrections:
            replaced[entry_key(row.source), entry_key(row.target)] = (row.source, row.target, False)
        for key, (target, is_right) in verdicts.items():
            pair = (entry_key(row.source), key)
            if pair in stated and stated[pair][2] != is_right:
                raise InputError(
                    f"{row.place}: {row.source} → {target} is both accepted and rejected, here "
                    f"and in {places[pair]}. Remove one of the marks"
                )
            stated[pair], places[pair] = (row.source, target, is_right), row.place
    return replaced | stated


def apply_review(lexicon: Lexicon, marks: Sequence[Mark], top_k: int) -> Lexicon:
    """Drops the rejected pairs, and puts the accepted first, marked in the column `reviewed`."""
    if not marks:
        return lexicon
    entries = lexicon.entries.reset_index(drop=True).assign(reviewed="")
    marked = _keyed(pd.DataFrame(marks, columns=["source", "target", "is_right"]))
    is_touched = entry_keys(entries["source"]).isin(marked["source_key"])
    rows = _keyed(entries[is_touched]).merge(
        marked, "outer", ["source_key", "target_key"], suffixes=("", "_marked")
    )
    is_right = rows["is_right"].eq(True)
    # The headword keeps the lexicon's spelling, and a translation takes the reviewer's.
    groups = rows.groupby("source_key")
    rows = rows.assign(
        source=groups["source"].transform("first").fillna(groups["source_marked"].transform("min")),
        target=rows["target"].mask(is_right, rows["target_marked"]),
        score=rows["score"].mask(is_right, np.fmax(groups["score"].transform("max"), 1.0)),
        reviewed=np.where(is_right, "yes", ""),
    )[~rows["is_right"].eq(False)]
    rows = rows.sort_values(["reviewed", "rank", "target"], ascending=[False, True, True])
    rows["rank"] = rows.groupby("source").cumcount() + 1
    rows = rows.loc[(rows["rank"] <= top_k) | (rows["reviewed"] != ""), entries.columns]
    # A pair that the method never proposed has no evidence.
    types = {name: "Int64" if kind.kind in "iu" else kind for name, kind in entries.dtypes.items()}
    joined = pd.concat([entries[~is_touched].astype(types), rows.astype(types)])
    return Lexicon(joined.sort_values(["source", "rank"], ignore_index=True))


def _keyed(pairs: pd.DataFrame) -> pd.DataFrame:
    return pairs.assign(**{f"{end}_key": entry_keys(pairs[end]) for end in ("source", "target")})
