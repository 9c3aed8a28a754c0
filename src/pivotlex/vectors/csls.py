"""Nearest neighbours of dense vectors, by cosine or by CSLS (Conneau et al. 2018).

    CSLS(x, y) = 2 cos(x, y) - r(x) - r(y)

r, the hubness, is a word's mean cosine with its nearest words of the other language. Subtracting
it lowers the scores of hubs, which are near to everything. All vectors have unit length.
"""

from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array, blocks, kernel, ordered_map
from pivotlex.vectors.neighbours import insert_best

_BLOCK_ROWS = 512
_BLOCK_CELLS = 1 << 24
_HUBNESS_NEIGHBOURS = 10


class Nearest(NamedTuple):
    """A row for each word: its nearest words of the other language, the best first."""

    words: Array
    scores: Array


def csls(cosines: Array, source_hubness: Array | float, target_hubness: Array) -> Array:
    return np.asarray(2 * cosines - source_hubness - target_hubness)


def hubness(vectors: Array, others: Array, threads: int) -> Array:
    cosines = nearest_dense(vectors, others, _HUBNESS_NEIGHBOURS, threads).scores
    return np.asarray(cosines.sum(axis=1) / _HUBNESS_NEIGHBOURS)


def nearest_dense(
    sources: Array, targets: Array, k: int, threads: int, target_hubness: Array | None = None
) -> Nearest:
    """Each source's `k` best targets by cosine or, with their hubness, in the order of CSLS."""
    penalties = _zeros(targets) if target_hubness is None else target_hubness / 2
    forward, unused = _unfilled(len(sources), min(k, len(targets))), _unfilled(0, 1)
    no_penalties = _zeros(sources)

    def search(rows: slice) -> None:
        _keep_best(sources[rows] @ targets.T, rows.start, no_penalties, penalties, forward, unused)

    list(ordered_map(search, row_blocks(len(sources), len(targets)), threads))
    return forward


def csls_neighbours(
    sources: Array, targets: Array, k: int, neighbourhood: int, threads: int
) -> tuple[Nearest, Nearest]:
    """The `k` nearest of each source, and of each target.

    r is taken over `neighbourhood` words; with 0, the scores are plain cosines.
    """
    zeros = [_zeros(sources), _zeros(targets)]
    if not neighbourhood:
        return _both_ways(sources, targets, k, zeros, threads)
    around = _both_ways(sources, targets, neighbourhood, zeros, threads)
    return _both_ways(2 * sources, targets, k, [n.scores.mean(axis=1) for n in around], threads)


def mutual_ranks(forward: Nearest, backward: Nearest) -> Array:
    """For each of `forward.words`, the least k at which the two are among each other's k nearest.

    It is 0 if the source is not among the target's nearest.
    """
    sources = np.arange(len(forward.words))[:, None]
    rank_back = np.zeros(forward.words.shape, np.int32)
    for rank, nearest_sources in enumerate(backward.words.T, 1):
        rank_back[nearest_sources[forward.words] == sources] = rank
    rank_onward = np.arange(1, forward.words.shape[1] + 1)
    return np.where(rank_back > 0, np.maximum(rank_back, rank_onward), 0)


def row_blocks(rows: int, columns: int) -> list[slice]:
    """Cuts a matrix of scores into blocks of 64 MB at most, however large the vocabularies."""
    return blocks(rows, min(_BLOCK_ROWS, _BLOCK_CELLS // (columns + 1) + 1))


def _zeros(vectors: Array) -> Array:
    return np.zeros(len(vectors), np.float32)


def _unfilled(words: int, k: int) -> Nearest:
    return Nearest(np.zeros((words, k), np.int32), np.full((words, k), -np.inf, np.float32))


def _both_ways(
    sources: Array, targets: Array, k: int, penalties: list[Array], threads: int
) -> tuple[Nearest, Nearest]:
    """The matrix product takes most of the time, so each block of it serves both directions."""
    forward = _unfilled(len(sources), min(k, len(targets)))
    backward = _unfilled(len(targets), min(k, len(sources)))
    slices = row_blocks(len(sources), len(targets))
    products = ordered_map(lambda rows: sources[rows] @ targets.T, slices, threads)
    for rows, block in zip(slices, products, strict=True):
        _keep_best(block, rows.start, penalties[0], penalties[1], forward, backward)
    return forward, backward


@kernel
def _keep_best(
    products: Array,
    first: int,
    source_penalties: Array,
    target_penalties: Array,
    forward: Nearest,
    backward: Nearest,
) -> None:
    """With an empty `backward` it writes only its block's rows, so threads can share `forward`."""
    target_floors, both_ways = backward.scores[:, -1].copy(), len(backward.scores) > 0
    for row in range(len(products)):
        source, floor = first + row, np.float32(-np.inf)
        source_penalty = source_penalties[source]
        for target in range(products.shape[1]):
            score = products[row, target] - source_penalty - target_penalties[target]
            if score > floor:
                insert_best(forward.words[source], forward.scores[source], target, score)
                floor = forward.scores[source, -1]
            if both_ways and score > target_floors[target]:
                insert_best(backward.words[target], backward.scores[target], source, score)
                target_floors[target] = backward.scores[target, -1]
