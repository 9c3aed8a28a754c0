import numpy as np
import pytest
from scipy.spatial.distance import cdist

from pivotlex.terms.words import Sentences
from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.overlap import Overlap
from pivotlex.vectors.pooling import TermVectors, pool_kernels

MEANS = np.array([0.9, 0.3, -0.3])


def random_terms(seed):
    rng = np.random.default_rng(seed)
    words = np.where(np.arange(8) < np.arange(9)[:, None], rng.integers(20, size=(9, 8)), -1)
    return TermVectors(words, unit_length(rng.normal(size=(20, 4)).astype(np.float32)))


def test_pooling_agrees_with_the_formula_whatever_the_padding():
    def phi(matrix):
        sums = np.exp(-((matrix[:, :, None] - MEANS) ** 2) / (2 * 0.2**2)).sum(axis=1)
        return np.log(np.maximum(sums, 1e-10)).sum(axis=0)

    source, target = random_terms(0), random_terms(1)
    rows, columns = np.divmod(np.arange(81, dtype=np.int32), 9)
    by_source, by_target = pool_kernels(source, target, rows, columns, MEANS, 0.2)
    for pair, (row, column) in enumerate(zip(rows, columns, strict=True)):
        own, other = source.words[row, :row], target.words[column, :column]
        matrix = 1 - cdist(source.vectors[own], target.vectors[other], "cosine")
        assert by_source[pair] == pytest.approx(phi(matrix), abs=1e-3)
        assert by_target[pair] == pytest.approx(phi(matrix.T), abs=1e-3)


def test_a_terms_vector_is_the_mean_of_its_words():
    terms = TermVectors(np.array([[0, 1], [1, -1], [-1, -1]]), np.eye(2, dtype=np.float32))
    assert terms.means == pytest.approx(np.array([[0.5**0.5] * 2, [0, 1], [0, 0]]))


def test_overlap_agrees_with_scipy_across_blocks():
    rng, shape = np.random.default_rng(0), (600, 7)
    words = [rng.integers(size, size=(300, 3)) for size in shape]
    sides = [Sentences(each.ravel(), np.arange(0, 901, 3)) for each in words]
    held = [
        (each == np.arange(size)[:, None, None]).any(axis=2)
        for each, size in zip(words, shape, strict=True)
    ]
    overlap = Overlap.count(sides, shape, lambda dice, _: dice, threads=2)
    assert overlap.dice.toarray() == pytest.approx(1 - cdist(*held, "dice"), abs=1e-6)
    cells = overlap.dice.tocoo()
    shared = held[0].astype(int) @ held[1].T
    assert (overlap.shared(cells.row, cells.col, cells.data) == shared[cells.row, cells.col]).all()
