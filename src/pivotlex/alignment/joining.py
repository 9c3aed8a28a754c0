"""Joins two corpora on the pivot segments that they share, as memories of one product do."""

import pandas as pd

from pivotlex.alignment.aligner import align
from pivotlex.alignment.unit_links import UnitLinks, link_units
from pivotlex.compiled import Array
from pivotlex.settings.stages import Alignment
from pivotlex.terms.units import Units

# A segment such as "OK" may have many translations, and their pairs would multiply.
_TRANSLATIONS_PER_SEGMENT = 3


def shared_lines(
    source: pd.DataFrame, target: pd.DataFrame, pivot: str, known: pd.DataFrame | None = None
) -> tuple[Array, Array]:
    """The lines of each corpus that have the same pivot text and the same context.

    Pairs that the direct corpus `known` has are left out, so that they count once.
    """
    on = [pivot, "context"]

    def numbered(segments: pd.DataFrame, other: pd.DataFrame, name: str) -> pd.DataFrame:
        lines = segments.filter(regex="^(?!document|tokens_)").reset_index(names=name)
        return lines.merge(other[on].drop_duplicates()).groupby(on).head(_TRANSLATIONS_PER_SEGMENT)

    joined = numbered(source, target, "source_line").merge(
        numbered(target, source, "target_line"), on=on
    )
    if known is not None:
        texts = known.filter(regex="^(?!context|document|tokens_)").drop_duplicates()
        joined = joined.merge(texts, how="left_anti")
    return joined["source_line"].to_numpy(int), joined["target_line"].to_numpy(int)


def link_shared(
    source: Units, target: Units, lines: tuple[Array, Array], settings: Alignment, threads: int
) -> UnitLinks:
    """Aligns the shared lines as a direct corpus."""
    source, target = source.take(lines[0]), target.take(lines[1])
    links = align(source.sentences, target.sentences, settings, threads)
    return link_units(source, target, links, threads)
