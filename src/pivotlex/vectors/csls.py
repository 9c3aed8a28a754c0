"""Nearest neighbours across two languages by CSLS (Conneau et al. 2018), and mutual k-NN.

    CSLS(x, y) = 2 cos(x, y) - r(x) - r(y)

r is a word's mean cosine with its nearest words of the other language. It holds back hubs, which
are near to everything.
"""

from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array, kernel, ordered_map
from pivotlex.vectors.dense import row_blocks
from pivotlex.vectors.neighbours import insert_best


class Nearest(NamedTuple):
    """A row for each word: its nearest words of the other language, the best first."""

    words: Array
    scores: Array


def csls_neighbours(
    sources: Array, targets: Array, k: int, neighbourhood: int, threads: int
) -> tuple[Nearest, Nearest]:
    """The `k` nearest of each source, and of each target. The vectors have unit length.

    r is taken over `neighbourhood` words; with 0, the scores are plain cosines.
    """
    hubness = [np.zeros(len(vectors), np.float32) for vectors in (sources, targets)]
    if not neighbourhood:
        return _both_ways(sources, targets, k, hubness, threads)
    around = _both_ways(sources, targets, neighbourhood, hubness, threads)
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


def _both_ways(
    sources: Array, targets: Array, k: int, penalties: list[Array], threads: int
) -> tuple[Nearest, Nearest]:
    """The products are the cost, so each block of them serves both directions."""
    forward, backward = (
        Nearest(np.zeros(shape, np.int32), np.full(shape, -np.inf, np.float32))
        for shape in ((len(sources), min(k, len(targets))), (len(targets), min(k, len(sources))))
    )
    blocks = row_blocks(len(sources), len(targets))
    products = ordered_map(lambda rows: sources[rows] @ targets.T, blocks, threads)
    for rows, block in zip(blocks, products, strict=True):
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
    target_floors = backward.scores[:, -1].copy()
    for row in range(len(products)):
        source, floor = first + row, np.float32(-np.inf)
        for target in range(products.shape[1]):
            score = products[row, target] - source_penalties[source] - target_penalties[target]
            if score > floor:
                insert_best(forward.words[source], forward.scores[source], target, score)
                floor = forward.scores[source, -1]
            if score > target_floors[target]:
                insert_best(backward.words[target], backward.scores[target], source, score)
                target_floors[target] = backward.scores[target, -1]
