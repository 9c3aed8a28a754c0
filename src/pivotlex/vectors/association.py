"""Association measures over the 2×2 table of sentence pairs.

         pivot word   no pivot word
word         a              b
no word      c              d
"""

from collections.abc import Callable, Mapping
from itertools import pairwise, starmap

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, ordered_map
from pivotlex.settings.methods import Association
from pivotlex.vectors.counts import Cooccurrence
from pivotlex.vectors.sparse import keep, per_value, stacked, strongest, with_values

_BLOCK_PAIRS = 100_000


def chi_square(a: Array, b: Array, c: Array, d: Array) -> Array:
    spread = (a + b) * (c + d) * (a + c) * (b + d)
    return np.asarray((a + b + c + d) * (a * d - b * c) ** 2 / spread)


def log_likelihood(a: Array, b: Array, c: Array, d: Array) -> Array:
    """Dunning's G²: 2 Σ observed × log(observed / expected)."""
    n = a + b + c + d
    cells = ((a, a + b, a + c), (b, a + b, b + d), (c, c + d, a + c), (d, c + d, b + d))
    terms = (seen * np.log(np.maximum(seen, 1) * n / (row * col)) for seen, row, col in cells)
    return np.asarray(2 * sum(terms))


def log_odds(a: Array, b: Array, c: Array, d: Array) -> Array:
    """With a half added to each cell, so that none is empty."""
    return np.asarray(np.log((a + 0.5) * (d + 0.5) / ((b + 0.5) * (c + 0.5))))


def pmi(a: Array, b: Array, c: Array, d: Array) -> Array:
    return np.asarray(np.log2(a * (a + b + c + d) / ((a + b) * (a + c))))


MEASURES: dict[Association, Callable[[Array, Array, Array, Array], Array]] = {
    "chi-square": chi_square,
    "log-likelihood": log_likelihood,
    "log-odds": log_odds,
    "pmi": pmi,
}


def associate(counts: Cooccurrence, measure: Association, size: int, threads: int) -> csr_array:
    """Each row word's `size` strongest positive associations."""
    return associate_each(counts, {measure: size}, threads)[0]


def associate_each(
    counts: Cooccurrence, sizes: Mapping[Association, int], threads: int
) -> list[csr_array]:
    """The same for several measures, in one pass."""

    def associate_block(rows: slice) -> list[csr_array]:
        joint = counts.joint[rows]
        a = joint.data.astype(np.float64)
        b = per_value(joint, counts.row_counts[rows]) - a
        c = counts.column_counts[joint.indices] - a
        table = (a, b, c, counts.sentences - a - b - c)
        best = (strongest(with_values(joint, MEASURES[m](*table)), n) for m, n in sizes.items())
        return [keep(scores, scores.data > 0) for scores in best]

    # Blocks of equally many pairs, small enough for temporary arrays to stay in the cache.
    indptr = counts.joint.indptr
    starts = np.unique(np.searchsorted(indptr, np.arange(0, indptr[-1] + 1, _BLOCK_PAIRS)))
    row_blocks = starmap(slice, pairwise([*starts.tolist(), len(indptr) - 1]))
    found = zip(*ordered_map(associate_block, row_blocks, threads), strict=True)
    return [stacked(list(blocks)) for blocks in found]
