"""Joins two corpora on the pivot segments that they share, as translation memories often do."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.alignment.aligner import align
from pivotlex.alignment.unit_links import UnitLinks, link_units
from pivotlex.compiled import Array
from pivotlex.settings.stages import Alignment
from pivotlex.terms.units import Units

# A segment such as "OK" may have many translations, and their pairs would multiply.
_TRANSLATIONS_PER_SEGMENT = 3
_BATCH_ROWS = 1_000_000


def read_shared(source: Path, target: Path, pivot: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Of two bitexts, the rows with a pivot text that both have. The index is their line."""
    small, large = sorted((source, target), key=lambda path: path.stat().st_size)
    rows = {large: _rows_among(large, pivot, pq.read_table(small, columns=[pivot])[pivot])}
    rows[small] = _rows_among(small, pivot, pa.array(rows[large][pivot], pa.large_string()))
    return rows[source], rows[target]


def _rows_among(path: Path, column: str, texts: pa.Array) -> pd.DataFrame:
    kept, is_kept = [], []
    with pq.ParquetFile(path, pre_buffer=False) as file:
        for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
            is_kept.append(pc.is_in(batch[column], texts).to_numpy(zero_copy_only=False))
            kept.append(batch.filter(is_kept[-1]))
    table: pd.DataFrame = pa.Table.from_batches(kept).to_pandas()
    return table.set_axis(np.flatnonzero(np.concatenate(is_kept)))


def shared_lines(
    source: pd.DataFrame, target: pd.DataFrame, pivot: str, direct: pd.DataFrame | None = None
) -> tuple[Array, Array]:
    """The lines of each corpus that have the same pivot text and the same context.

    Pairs that the direct corpus has are left out, so that they count once.
    """
    on = [pivot, "context"]

    def numbered(segments: pd.DataFrame, other: pd.DataFrame, name: str) -> pd.DataFrame:
        lines = segments.filter(regex="^(?!document|tokens_)").reset_index(names=name)
        return lines.merge(other[on].drop_duplicates()).groupby(on).head(_TRANSLATIONS_PER_SEGMENT)

    joined = numbered(source, target, "source_line").merge(
        numbered(target, source, "target_line"), on=on
    )
    if direct is not None:
        texts = direct.filter(regex="^(?!context|document|tokens_)").drop_duplicates()
        joined = joined.merge(texts, how="left_anti")
    return joined["source_line"].to_numpy(int), joined["target_line"].to_numpy(int)


def link_shared(
    source: Units, target: Units, lines: tuple[Array, Array], settings: Alignment, threads: int
) -> UnitLinks:
    """Aligns the shared lines as a direct corpus."""
    source, target = source.take(lines[0]), target.take(lines[1])
    links = align(source.sentences, target.sentences, settings, threads)
    return link_units(source, target, links, threads)
