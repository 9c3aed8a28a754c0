"""The two maps, against SciPy and against least squares."""

import numpy as np
import pytest
from scipy.linalg import orthogonal_procrustes

from pivotlex.vectors.mapping import orthogonal_map, ridge_map


def test_the_orthogonal_map_is_scipys():
    sources, targets = np.random.default_rng(0).normal(size=(2, 50, 8))
    expected, _ = orthogonal_procrustes(sources, targets)
    assert orthogonal_map(sources, targets) == pytest.approx(expected)


@pytest.mark.parametrize("pairs", [50, 2])
def test_the_ridge_map_is_least_squares_with_a_penalty(pairs):
    rng = np.random.default_rng(0)
    sources, targets = rng.normal(size=(pairs, 8)), rng.normal(size=(pairs, 5))
    # Rows of √λ I with zeros opposite them add λ ‖W‖² to the squared error.
    padded = np.vstack([sources, 3 * np.eye(8)]), np.vstack([targets, np.zeros((8, 5))])
    assert ridge_map(sources, targets, 9) == pytest.approx(np.linalg.lstsq(*padded)[0])
