"""Combines review sheets into one mark for each pair, and applies those to a lexicon."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from pivotlex.errors import InputError
from pivotlex.lexicon.keys import keyed, locate
from pivotlex.lexicon.marks import MarkedRow
from pivotlex.lexicon.table import Lexicon
from pivotlex.settings.codes import parse_direction
from pivotlex.settings.languages import spellings
from pivotlex.settings.spelling import Spelling

Mark = tuple[str, str, bool]  # source, target, and whether the pair is right
KEYS = ["source_key", "target_key"]
_MarksByPair = dict[tuple[str, str], Mark]


def merge_marks(sheets: Iterable[Sequence[MarkedRow]], direction: str) -> list[Mark]:
    """One for each pair, sorted. A later sheet overrules an earlier one."""
    marks: _MarksByPair = {}
    for rows in sheets:
        marks |= _of_sheet(rows, *spellings(parse_direction(direction)))
    return sorted(marks.values())


def _of_sheet(rows: Sequence[MarkedRow], own: Spelling, other: Spelling) -> _MarksByPair:
    replaced: _MarksByPair = {}
    stated: _MarksByPair = {}
    places: dict[tuple[str, str], str] = {}
    # Sorted, so that the sheet's order cannot decide between two spellings.
    for row in sorted(rows, key=lambda row: (bool(row.corrections), row.source, row.target)):
        verdicts = {other.key(word): (word, True) for word in row.corrections}
        if row.target and row.verdict is not None:
            verdicts.setdefault(other.key(row.target), (row.target, row.verdict))
        elif row.target and row.corrections:
            replaced[own.key(row.source), other.key(row.target)] = (row.source, row.target, False)
        for key, (target, is_right) in verdicts.items():
            pair = (own.key(row.source), key)
            if pair in stated and stated[pair][2] != is_right:
                raise InputError(
                    f"{row.place}: {row.source} → {target} is both accepted and rejected, here "
                    f"and in {places[pair]}. Remove one of the marks"
                )
            stated[pair], places[pair] = (row.source, target, is_right), row.place
    return replaced | stated


def apply_review(
    lexicon: Lexicon, marks: Sequence[Mark], direction: tuple[str, str], top_k: int
) -> Lexicon:
    """Drops the rejected pairs, and puts the accepted first, marked in the column `reviewed`."""
    if not marks:
        return lexicon
    entries = lexicon.entries.reset_index(drop=True).assign(reviewed="")
    touched, marked = match_marks(entries, marks, spellings(direction))
    is_touched = entries.index.isin(touched.index)
    rows = touched.merge(marked, "outer", KEYS, suffixes=("", "_marked"))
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


def match_marks(
    entries: pd.DataFrame, marks: Sequence[Mark], spellings: tuple[Spelling, Spelling]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The entries whose source has a mark, and the marks. `KEYS` are equal for the same pair."""
    marked = pd.DataFrame(marks, columns=["source", "target", "is_right"])
    for end, column, spelling in zip(("source", "target"), KEYS, spellings, strict=True):
        entries = entries.assign(**{column: keyed(entries[end], spelling.key)})
        keys, own = pd.Index(entries[column].unique()), keyed(marked[end], spelling.key)
        places = locate(marked[end].tolist(), keys, spelling)
        marked[column] = own.mask(places >= 0, np.append(keys, "")[places])
        entries = entries[entries["source_key"].isin(marked["source_key"])]
    for right, wrong in _contradictions(marked):
        raise InputError(
            f"{right} is accepted and {wrong} is rejected, but they are one pair of the lexicon. "
            "Remove one of the two marks, from the sheet and from marks.csv"
        )
    is_exact = keyed(marked["target"], spellings[1].key) == marked["target_key"]
    return entries, pd.concat([marked[is_exact], marked[~is_exact]]).drop_duplicates(KEYS)


def _contradictions(marked: pd.DataFrame) -> Iterable[tuple[str, str]]:
    """Marks may differ in a capital or an accent that tells no two entries apart."""
    named = marked.assign(pair=marked["source"] + " → " + marked["target"])
    both = named[named["is_right"]].merge(named[~named["is_right"]], on=KEYS)
    return zip(both["pair_x"], both["pair_y"], strict=True)
