"""Neighbours among dense vectors, a block of rows at a time."""

import numpy as np

from pivotlex.compiled import Array, blocks, kernel, ordered_map
from pivotlex.vectors.neighbours import insert_best

_BLOCK_ROWS = 512
_BLOCK_CELLS = 1 << 24


def row_blocks(rows: int, columns: int) -> list[slice]:
    """Cuts a matrix of scores into blocks of 64 MB at most, however large the vocabularies."""
    return blocks(rows, min(_BLOCK_ROWS, _BLOCK_CELLS // (columns + 1) + 1))


def unit_length(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))


def nearest_dense(
    sources: Array, targets: Array, k: int, threads: int, penalties: Array | None = None
) -> tuple[Array, Array]:
    """Each source's `k` best targets by dot product less the target's penalty, and their scores."""
    lowered = np.zeros(len(targets), np.float32) if penalties is None else penalties

    def search(rows: slice) -> tuple[Array, Array]:
        return _best(sources[rows] @ targets.T, lowered, min(k, len(targets)))

    found = ordered_map(search, row_blocks(len(sources), len(targets)), threads)
    best, scores = map(np.concatenate, zip(*found, strict=True))
    return best, scores


def hubness(vectors: Array, others: Array, threads: int, k: int = 10) -> Array:
    """The mean cosine with the `k` nearest of the others, which CSLS subtracts (Conneau 2018)."""
    return np.asarray(nearest_dense(vectors, others, k, threads)[1].sum(axis=1) / k)


@kernel
def _best(scores: Array, penalties: Array, k: int) -> tuple[Array, Array]:
    best = np.zeros((len(scores), k), np.int32)
    best_scores = np.full((len(scores), k), -np.inf, np.float32)
    for row in range(len(scores)):
        for target in range(scores.shape[1]):
            score = scores[row, target] - penalties[target]
            if score > best_scores[row, k - 1]:
                insert_best(best[row], best_scores[row], target, score)
    return best, best_scores


@kernel
def pair_cosines(sources: Array, targets: Array, rows: Array, columns: Array) -> Array:
    cosines = np.empty(len(rows), np.float32)
    for pair in range(len(rows)):
        cosines[pair] = np.dot(sources[rows[pair]], targets[columns[pair]])
    return cosines
