"""Carries one embedding space into another."""

import numpy as np

from pivotlex.compiled import Array
from pivotlex.vectors.dense import unit_length


def normalised(vectors: Array) -> Array:
    """Of unit length and centred, as spaces must be before they are mapped (Artetxe 2016)."""
    unit = unit_length(vectors)
    return unit_length(unit - unit.mean(axis=0))


def orthogonal_map(sources: Array, targets: Array) -> Array:
    """The rotation W for which `sources @ W` is nearest to `targets`, row by row (Procrustes)."""
    left, _, right = np.linalg.svd(sources.T @ targets, full_matrices=False)
    return np.asarray(left @ right)


def ridge_map(sources: Array, targets: Array, regularisation: float) -> Array:
    """The W that minimises ‖`sources` W - `targets`‖² + `regularisation` ‖W‖²."""
    precise = sources.astype(np.float64)
    gram = precise.T @ precise + regularisation * np.eye(sources.shape[1])
    return np.linalg.solve(gram, precise.T @ targets).astype(sources.dtype)
