import numpy as np
import pytest
from scipy.stats import binomtest

from pivotlex.metrics.resampling import estimate, holm, paired_p_value
from pivotlex.settings.evaluation import Resampling


def test_interval_of_a_share_matches_the_normal_approximation():
    right = (np.arange(400) < 120).astype(float)[:, None]
    value, low, high = estimate(
        lambda weights: weights @ right / 400, 400, Resampling(samples=1950)
    )
    margin = 1.96 * (0.3 * 0.7 / 400) ** 0.5
    assert value == [0.3]
    assert [*low, *high] == pytest.approx([0.3 - margin, 0.3 + margin], abs=0.005)


def test_paired_test_on_accuracy_matches_the_exact_sign_test():
    differences = np.repeat([1.0, -1.0, 0.0], [15, 7, 100])
    assert paired_p_value(differences, 0) == pytest.approx(binomtest(15, 22).pvalue, abs=0.01)


def test_equal_systems_do_not_differ():
    assert paired_p_value(np.zeros(10), 0) == 1


def test_holm_steps_down_and_keeps_the_order():
    adjusted = holm(np.array([0.01, 0.04, 0.03, 0.005, 0.9]))
    assert adjusted == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9])
