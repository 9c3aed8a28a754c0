import numpy as np
import pytest
from minisom import MiniSom
from scipy.sparse import csr_array

from pivotlex.vectors.maps import UNTAUGHT, Map, gaussian, grid

WORDS, DIMENSIONS, ROWS, COLUMNS = 30, 25, 4, 6


@pytest.fixture
def vectors():
    rng = np.random.default_rng(0)
    rows = rng.random((WORDS, DIMENSIONS)) * (rng.random((WORDS, DIMENSIONS)) < 0.2)
    rows[0] = 0
    return rows.astype(np.float32)


@pytest.fixture
def start():
    return Map.at_random(ROWS * COLUMNS, DIMENSIONS, np.random.default_rng(1))


def orders(epochs):
    rng = np.random.default_rng(2)
    return np.concatenate([rng.permutation(WORDS) for _ in range(epochs)])


def trained(start, vectors, taught, rates, epochs):
    return start.trained(csr_array(vectors), taught, rates, epochs, np.random.default_rng(2))


# The higher rates shrink a scale past its limit, and 1 makes it zero.
@pytest.mark.parametrize(("rate", "epochs"), [(0.1, 5), (0.7, 60), (1.0, 3)])
@pytest.mark.parametrize("taught_words", [0, 20, WORDS])
def test_training_is_equations_2_2_and_2_3(start, vectors, rate, epochs, taught_words):
    taught = np.full(WORDS, UNTAUGHT)
    taught[:taught_words] = np.arange(taught_words) * 7 % (ROWS * COLUMNS)
    weights, places = start.weights.T.astype(float), np.argwhere(np.ones((ROWS, COLUMNS)))
    for word in orders(epochs):
        nearest = np.linalg.norm(vectors[word] - weights, axis=1).argmin()
        steps = places - places[nearest if taught[word] == UNTAUGHT else taught[word]]
        near = np.exp(-(steps**2).sum(axis=1) / (2 * 1.5**2)) * (abs(steps).max(axis=1) <= 2)
        weights += rate * near[:, None] * (vectors[word] - weights)
    found = trained(start, vectors, taught, rate * gaussian(5, 1.5), epochs)
    assert found.weights == pytest.approx(weights.T, abs=1e-5)


def test_minisom_learns_the_same_map(start, vectors):
    peer = MiniSom(ROWS, COLUMNS, DIMENSIONS, sigma=1.0, learning_rate=0.3)
    peer.get_weights()[:] = start.weights.T.reshape(ROWS, COLUMNS, -1)
    for word in orders(4):
        peer.update(vectors[word], peer.winner(vectors[word]), 0, 1)
    # Its Gaussian covers the whole map.
    rates = 0.3 * gaussian(2 * COLUMNS + 1, 1.0)
    found = trained(start, vectors, np.full(WORDS, UNTAUGHT), rates, 4)
    weights = peer.get_weights().reshape(-1, DIMENSIONS)
    assert found.weights == pytest.approx(weights.T, abs=1e-5)
    assert found.project(csr_array(vectors)) == pytest.approx(vectors @ weights.T, abs=1e-5)
    winners = np.column_stack(np.divmod(found.winners(csr_array(vectors)), COLUMNS))
    assert winners.tolist() == [list(peer.winner(vector)) for vector in vectors]


@pytest.mark.parametrize(("units", "shape"), [(800, (25, 32)), (300, (15, 20)), (7, (1, 7))])
def test_the_grid_has_exactly_the_units(units, shape):
    assert grid(units) == shape
