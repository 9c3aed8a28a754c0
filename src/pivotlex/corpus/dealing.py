"""Takes pairs out of a corpus for an experiment: as gold lists, or so that two corpora differ."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq


@dataclass(frozen=True)
class Dealing:
    """The settings under `messages`, for one corpus."""

    message_language: str = "en"
    gold_words: int = 0
    share: tuple[float, float] = (0, 1)
    """Only messages whose hash is in this range stay."""
    disjoint_from: Path | None = None
    """The segments of another bitext. Pairs that share a side with it do not stay."""

    def deal(self, table: pa.Table, languages: Sequence[str]) -> tuple[pa.Table, ...]:
        """The pairs that stay, those that are held out, and those that are set aside."""
        held_out = set_aside = table[:0]
        if self.gold_words and self.message_language in languages:
            spaces = pc.count_substring(table[self.message_language], " ")
            is_short = pc.less(spaces, self.gold_words)
            held_out, table = table.filter(is_short), table.filter(pc.invert(is_short))
        if self.disjoint_from or self.share != (0, 1):
            is_aside = self._is_aside(table, languages)
            set_aside, table = table.filter(is_aside), table.filter(pc.invert(is_aside))
        return table, held_out, set_aside

    def _is_aside(self, table: pa.Table, languages: Sequence[str]) -> pa.Array:
        is_aside = np.zeros(len(table), bool)
        if self.share != (0, 1):
            messages = table[self.message_language].cast(pa.large_binary()).to_pylist()
            draws = np.array(list(map(zlib.crc32, messages))) / 2**32
            is_aside |= (draws < self.share[0]) | (draws >= self.share[1])
        if self.disjoint_from:
            (shared,) = set(languages) & set(pq.read_schema(self.disjoint_from).names)
            texts = pq.read_table(self.disjoint_from, columns=[shared])[shared].combine_chunks()
            is_aside |= pc.is_in(table[shared], value_set=texts).to_numpy()
        return pa.array(is_aside)
