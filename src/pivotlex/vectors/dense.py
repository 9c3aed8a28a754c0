"""Unit length and cosines of dense vectors."""

import numpy as np

from pivotlex.compiled import Array, kernel


def unit_length(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))


@kernel
def pair_cosines(sources: Array, targets: Array, rows: Array, columns: Array) -> Array:
    cosines = np.empty(len(rows), np.float32)
    for pair in range(len(rows)):
        cosines[pair] = np.dot(sources[rows[pair]], targets[columns[pair]])
    return cosines
