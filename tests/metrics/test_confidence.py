import numpy as np
import pytest

from pivotlex.metrics.confidence import reliability, trusted_yield


def naive_yield(scores, right):
    kept = [scores >= threshold for threshold in scores]
    trusted = [each.sum() for each in kept if right[each].sum() >= 0.8 * each.sum()]
    return max(trusted, default=0) / len(scores)


@pytest.mark.parametrize("seed", range(10))
def test_yield_equals_trying_every_threshold_on_the_resample(seed):
    random = np.random.default_rng(seed)
    scores = random.random(60).round(1)
    scores[:5] = np.nan
    right = random.random(60) < scores + 0.1
    draws = random.integers(60, size=60)
    weights = np.array([np.ones(60), np.bincount(draws, minlength=60)])
    expected = [naive_yield(scores, right), naive_yield(scores[draws], right[draws])]
    assert trusted_yield(scores, right, 0.8, weights).tolist() == expected


def test_no_answers_yield_nothing():
    assert trusted_yield(np.array([np.nan]), np.array([False]), 0.8, np.ones((1, 1))) == [0]


def test_reliability_leaves_out_empty_bins_and_missing_answers():
    bins = reliability(np.array([0.12, 0.18, 1.0, np.nan]), np.array([True, False, True, False]))
    assert np.array(bins) == pytest.approx(np.array([[0.15, 1], [0.5, 1], [2, 1]]))
