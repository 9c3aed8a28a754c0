"""Dice's coefficient of the sentence pairs in which a source and a target occur.

Dice(s, t) = 2 n(s, t) / (n(s) + n(t))
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, vstack

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.terms.words import Sentences
from pivotlex.vectors.counts import incidence
from pivotlex.vectors.sparse import per_value, row_best, with_values

_BLOCK_SOURCES = 500


@dataclass(frozen=True)
class Overlap:
    dice: csr_array
    """Sources × targets."""
    source_counts: Array
    target_counts: Array

    @classmethod
    def count(
        cls,
        sides: list[Sentences],
        shape: tuple[int, int],
        prune: Callable[[csr_array, csr_array], csr_array],
        threads: int,
    ) -> "Overlap":
        """`prune` takes a block of sources' coefficients and n(s, t), and returns those to keep."""
        source, target = (
            incidence(side.words, side.offsets, size)
            for side, size in zip(sides, shape, strict=True)
        )
        by_source, own, other = source.T.tocsr(), source.sum(axis=0), target.sum(axis=0)

        def count_block(block: slice) -> csr_array:
            shared = by_source[block] @ target
            shared.sort_indices()
            totals = per_value(shared, own[block]) + other[shared.indices]
            return prune(with_values(shared, 2 * shared.data / totals), shared)

        found = ordered_map(count_block, blocks(len(own), _BLOCK_SOURCES), threads)
        return cls(vstack(list(found), format="csr"), own, other)

    def shared(self, rows: Array, columns: Array, dice: Array) -> Array:
        """n(s, t) of pairs with these coefficients."""
        totals = self.source_counts[rows] + self.target_counts[columns]
        return np.asarray(np.round(dice * totals / 2))

    @cached_property
    def best(self) -> tuple[Array, Array]:
        """Each source's highest coefficient, and each target's."""
        return row_best(self.dice)[1], row_best(self.dice.T.tocsr())[1]
