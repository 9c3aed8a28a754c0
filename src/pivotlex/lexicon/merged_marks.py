"""What review sheets say of each pair, taken together."""

from collections.abc import Iterable, Sequence

from pivotlex.errors import InputError
from pivotlex.lexicon.marks import MarkedRow
from pivotlex.lexicon.spelling import entry_key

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
