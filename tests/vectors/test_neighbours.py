import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist

from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import distributions, grouping, pair_products, strongest

SIMILARITIES = {
    "cosine": lambda s, t: s @ t / (np.linalg.norm(s) * np.linalg.norm(t) or 1),
    "jaccard": lambda s, t: np.minimum(s, t).sum() / (np.maximum(s, t).sum() or 1),
    "dice": lambda s, t: 2 * np.minimum(s, t).sum() / ((s + t).sum() or 1),
    "dot": lambda s, t: s @ t,
}


def random_rows(rng, count):
    """Small whole numbers, which tie often. The first row is empty."""
    rows = rng.integers(1, 4, (count, 12)) * (rng.random((count, 12)) < 0.3)
    rows[0] = 0
    return rows.astype(np.float32)


def top(scores, k):
    ranks = np.argsort(np.argsort(-scores, axis=1, kind="stable"), axis=1)
    return np.where(ranks < k, scores, 0)


@pytest.mark.parametrize("similarity", SIMILARITIES)
@pytest.mark.parametrize("k", [1, 4, 100])
@pytest.mark.parametrize("seed", range(2))
def test_neighbours_equal_dense_ones(similarity, k, seed, monkeypatch):
    monkeypatch.setattr("pivotlex.vectors.neighbours._BLOCK_ROWS", 3)
    rng = np.random.default_rng(seed)
    sources, targets = random_rows(rng, 20), random_rows(rng, 10)
    if similarity == "cosine":  # Only equal vectors are sure to tie once they are rounded.
        sources, targets = (m * rng.random(m.shape, np.float32) for m in (sources, targets))
    targets = rng.permutation(np.tile(targets, (3, 1)))
    scores = np.array([[SIMILARITIES[similarity](s, t) for t in targets] for s in sources])
    one, three = (nearest(csr_array(sources), csr_array(targets), k, similarity, n) for n in (1, 3))
    assert one.toarray() == pytest.approx(top(scores, k), rel=1e-5)
    assert np.array_equal(one.toarray(), three.toarray())


@pytest.mark.parametrize("similarity", SIMILARITIES)
@pytest.mark.parametrize("shape", [(0, 3, 4), (3, 0, 4), (2, 3, 0)])
def test_no_vectors_have_no_neighbours(similarity, shape):
    sources, targets = (csr_array(np.ones((rows, shape[2]), np.float32)) for rows in shape[:2])
    found = nearest(sources, targets, 2, similarity, 1)
    assert (found.shape, found.nnz) == (shape[:2], 0)


def test_city_block_is_the_distance_between_distributions():
    rng = np.random.default_rng(0)
    sources, targets = random_rows(rng, 20), random_rows(rng, 10)
    sources, targets = (rows[rows.any(axis=1)] for rows in (sources, targets))
    shares = (rows / rows.sum(axis=1, keepdims=True) for rows in (sources, targets))
    found = nearest(csr_array(sources), csr_array(targets), 10, "city-block", 1)
    assert found.toarray() == pytest.approx(1 - cdist(*shares, "cityblock") / 2, abs=1e-6)


@pytest.mark.parametrize("count", [1, 3, 20])
def test_strongest_breaks_ties_by_column(count):
    rows = random_rows(np.random.default_rng(0), 40)
    unsorted = csr_array(rows[:, ::-1])[:, np.arange(12)[::-1]]
    assert np.array_equal(strongest(unsorted, count).toarray(), top(rows, count))


@pytest.mark.parametrize("arrange", [np.sort, np.asarray])
def test_pair_products_equal_dense_ones(arrange):
    rng = np.random.default_rng(0)
    left, right = random_rows(rng, 6), random_rows(rng, 9)
    rows, others = arrange(rng.integers(6, size=80)), rng.integers(9, size=80)
    found = pair_products(csr_array(left), csr_array(right), rows, others)
    assert np.array_equal(found, (left @ right.T)[rows, others])


def test_distributions_and_groups():
    matrix = csr_array(np.array([[1, 3, 4], [0, 0, 0]], np.float32))
    assert distributions(matrix).toarray().tolist() == [[1 / 8, 3 / 8, 4 / 8], [0, 0, 0]]
    assert distributions(matrix, smoothing=8).sum(axis=1).tolist() == [0.5, 0]
    assert (matrix @ grouping(np.array([1, -1, 1]), 2)).toarray().tolist() == [[0, 5], [0, 0]]
