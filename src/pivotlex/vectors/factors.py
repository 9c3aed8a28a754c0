"""Dense vectors from counts, and the directions that two spaces have in common."""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.vectors.counts import Cooccurrence
from pivotlex.vectors.sparse import keep, per_value, unit_rows, with_values

_ANCHORS = 10_000  # the commonest words: the contexts, and the rows that choose the axes
_TINY = 1e-9


def smoothed_pmi(counts: Cooccurrence) -> csr_array:
    """Unit rows of positive PMI, with rare contexts (Levy 2015) and rare pairs discounted."""
    joint, smoothed = counts.joint, counts.column_counts**0.75
    expected = per_value(joint, counts.row_counts) * smoothed[joint.indices] / smoothed.sum()
    pmi = np.log(joint.data / expected) * joint.data / (joint.data + 1)
    return unit_rows(keep(with_values(joint, pmi), pmi > 0))


def factorise(matrix: csr_array, commonest: Array, dimensions: int) -> Array:
    """U√S of a words × words matrix, by randomised SVD (Halko 2011)."""
    matrix = matrix[:, commonest[:_ANCHORS]]
    top = matrix[commonest[:_ANCHORS]]
    axes = np.random.default_rng(0).standard_normal((top.shape[1], dimensions), np.float32)
    for _ in range(2):
        axes = np.linalg.qr(top.T @ (top @ axes))[0]
    projected = top @ axes
    variances, rotation = np.linalg.eigh(projected.T @ projected)
    return np.asarray(matrix @ (axes @ rotation) / np.maximum(variances, 1e-3) ** 0.25)


def canonical_maps(sources: Array, targets: Array, dimensions: int) -> tuple[Array, Array]:
    """Regularised CCA of paired rows. Each shared direction is weighed by its correlation."""
    left, right = (_whitening(rows.T @ rows) for rows in (sources, targets))
    u, correlations, vt = np.linalg.svd(left @ (sources.T @ targets) @ right, full_matrices=False)
    weights = correlations[:dimensions] ** 1.5
    return left @ u[:, :dimensions] * weights, right @ vt[:dimensions].T * weights


def _whitening(covariance: Array) -> Array:
    variances, axes = np.linalg.eigh(covariance)
    return np.asarray(axes / np.sqrt(variances + variances.mean() + _TINY) @ axes.T)
