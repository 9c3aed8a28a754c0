"""The cosine matrix of two terms' words, and its kernel pooling (Yu and Zhang 2022, eq. 4-7).

    M[i, j] = cos(source word i, target word j)
    φ[k]    = Σ_i log Σ_j exp(-(M[i, j] - μ[k])² / (2σ²))

Padding is masked, and the inner sum is clamped before its logarithm.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.vectors.dense import unit_length

_LEAST_SUM = 1e-10


@dataclass(frozen=True)
class TermVectors:
    words: Array
    """A row for each term: its words' rows in `vectors`, and then -1 as padding."""
    vectors: Array
    """Of unit length."""

    @cached_property
    def sizes(self) -> Array:
        return np.asarray((self.words >= 0).sum(axis=1))

    @cached_property
    def means(self) -> Array:
        """Each term's mean vector, of unit length; zero if none of its words has a vector."""
        total = np.zeros((len(self.words), self.vectors.shape[1]), np.float32)
        for words in self.words.T:
            total[words >= 0] += self.vectors[words[words >= 0]]
        return unit_length(total)


def pool_kernels(
    source: TermVectors,
    target: TermVectors,
    rows: Array,
    columns: Array,
    means: Array,
    width: float,
) -> tuple[Array, Array]:
    """φ of each pair's matrix, and φ of its transpose. Both are pairs × kernels."""
    own, other = (source.words[rows], source.vectors), (target.words[columns], target.vectors)
    return _pool(*own, *other, np.asarray(means, np.float64), width)


@kernel
def _pool(
    sources: Array,
    source_vectors: Array,
    targets: Array,
    target_vectors: Array,
    means: Array,
    width: float,
) -> tuple[Array, Array]:
    by_source = np.zeros((len(sources), len(means)), np.float32)
    by_target = np.zeros((len(sources), len(means)), np.float32)
    row_sums = np.empty((sources.shape[1], len(means)))
    column_sums = np.empty((targets.shape[1], len(means)))
    for pair in range(len(sources)):
        height, breadth = _size(sources[pair]), _size(targets[pair])
        row_sums[:height], column_sums[:breadth] = 0, 0
        for i in range(height):
            for j in range(breadth):
                cosine = np.dot(source_vectors[sources[pair, i]], target_vectors[targets[pair, j]])
                for k in range(len(means)):
                    nearness = np.exp(-((cosine - means[k]) ** 2) / (2 * width**2))
                    row_sums[i, k] += nearness
                    column_sums[j, k] += nearness
        _add_logarithms(row_sums[:height], by_source[pair])
        _add_logarithms(column_sums[:breadth], by_target[pair])
    return by_source, by_target


@kernel
def _size(words: Array) -> int:
    size = 0
    while size < len(words) and words[size] >= 0:
        size += 1
    return size


@kernel
def _add_logarithms(sums: Array, pooled: Array) -> None:
    for word in range(len(sums)):
        for k in range(len(pooled)):
            pooled[k] += np.log(max(sums[word, k], _LEAST_SUM))
