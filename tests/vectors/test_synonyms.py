import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.spatial.distance import cdist

from pivotlex.representations.shared_settings import Extension
from pivotlex.representations.synonyms import extension, nearest_through
from pivotlex.vectors.neighbours import nearest


def sparse(rows):
    return csr_array(np.array(rows, np.float32))


def test_figure_4_4():
    """The figure gives cosines, so the neighbours and targets are vectors that have them."""
    with_word = [0.972, 0.962, 0.957]
    with_targets = np.array([[0.1, 0.1, 0.935], [0.05, 0.1, 0.984], [0.1, 0.2, 0.993]])
    for cosines, expected in zip(with_targets.T, (0.24, 0.38, 2.80), strict=True):
        neighbours = sparse(np.column_stack([cosines, np.sqrt(1 - cosines**2)]) * 7)
        score = nearest_through(sparse([with_word]), neighbours, sparse([[3, 0]]), 1, 1)
        assert score.data == pytest.approx([expected], abs=0.01)


@pytest.mark.parametrize("include_self", [False, True])
@pytest.mark.parametrize("threshold", [0, 0.75])
def test_the_extension_is_equation_4_1(include_self, threshold):
    rng = np.random.default_rng(0)
    sources, targets = rng.random((20, 8)) ** 3, rng.random((15, 8)) ** 3
    frequency = rng.integers(5, 20, size=20)
    among, across = 1 - cdist(sources, sources, "cosine"), 1 - cdist(sources, targets, "cosine")
    expected = []
    for word, cosines in enumerate(among):
        others = [n for n in np.argsort(-cosines) if n != word and frequency[n] >= 10]
        near = [n for n in others[:3] if cosines[n] >= threshold]
        near += [word] * (include_self or not near)
        expected.append(sum(cosines[n] * across[n] for n in near))
    settings = Extension(threshold=threshold, include_self=include_self)
    weights = extension(sparse(sources), frequency, settings, 1)
    scores = nearest_through(weights, sparse(sources), sparse(targets), 15, 1)
    assert scores.toarray() == pytest.approx(np.array(expected), rel=1e-5)


@pytest.mark.parametrize("include_self", [False, True])
def test_synonyms_rescue_a_word_that_noise_misleads(include_self):
    """The case that the thesis argues from. Pivots: baby, infant, and a chance companion."""
    sources = sparse([[1, 1, 2], [4, 3, 0], [3, 4, 0]])
    targets, right = sparse([[1, 1, 0], [0, 0, 1]]), 0
    assert nearest(sources, targets, 1, "cosine", 1).indices[0] != right
    weights = extension(sources, np.array([2, 50, 50]), Extension(include_self=include_self), 1)
    assert nearest_through(weights, sources, targets, 1, 1).indices[0] == right
