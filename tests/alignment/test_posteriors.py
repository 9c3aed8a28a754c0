from itertools import product

import numpy as np
import pytest

from pivotlex.alignment.posteriors import hmm, model1

SHAPES = [(1, 1), (1, 3), (4, 1), (3, 4), (4, 3)]


def random_sentence(shape):
    rng = np.random.default_rng(shape)
    emission = rng.random(shape, np.float32) * (rng.random(shape) < 0.8)
    return emission, rng.uniform(0.05, 0.3, shape[0]).astype(np.float32)


def enumerate_posteriors(shape, probability):
    """Sums over every alignment, in which None stands for an unlinked word."""
    posteriors, total = np.zeros(shape), 0.0
    for alignment in product([None, *range(shape[1])], repeat=shape[0]):
        weight = probability(alignment)
        total += weight
        for j, i in enumerate(alignment):
            if i is not None:
                posteriors[j, i] += weight
    return posteriors / total


@pytest.mark.parametrize("shape", SHAPES)
def test_model1_equals_enumeration(shape):
    emission, unlinked = random_sentence(shape)

    def probability(alignment):
        links = enumerate(alignment)
        return np.prod([unlinked[j] if i is None else emission[j, i] / shape[1] for j, i in links])

    expected = enumerate_posteriors(shape, probability)
    model1(emission, unlinked)
    assert emission == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("shape", SHAPES)
def test_hmm_equals_enumeration(shape):
    emission, unlinked = random_sentence(shape)
    jumps, states = np.array([1, 1, 2, 3, 4, 9, 5, 2, 1], np.float32), shape[1]

    def from_start(alignment, position):
        weight = 1 / states
        for j, i in enumerate(alignment):
            if i is None:
                weight *= unlinked[j]
                continue
            moves = [jumps[4 + target - position] if j else 1 for target in range(states)]
            weight *= moves[i] / sum(moves) * emission[j, i]
            position = i
        return weight

    expected = enumerate_posteriors(shape, lambda a: sum(from_start(a, k) for k in range(states)))
    hmm(emission, unlinked, jumps, np.full((10, 4), np.nan, np.float32))
    assert emission == pytest.approx(expected, abs=1e-4)
