"""Bootstrap intervals and a paired test, both over queries."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pivotlex.metrics.ranks import Floats
from pivotlex.settings.evaluation import Resampling

# Bounds the memory that a long gold list takes.
_SAMPLES_PER_BLOCK = 100
_PERMUTATIONS = 10_000


class Estimate(NamedTuple):
    value: Floats
    low: Floats
    high: Floats


def estimate(statistic: Callable[[Floats], Floats], queries: int, settings: Resampling) -> Estimate:
    """A statistic with its percentile interval.

    `statistic` takes how often each query is drawn, resamples × queries, and returns a row for
    each resample.
    """
    random = np.random.default_rng(settings.seed)
    resampled = []
    for size in _blocks(settings.samples):
        draws = random.integers(queries, size=(size, queries)) + queries * np.arange(size)[:, None]
        weights = np.bincount(draws.ravel(), minlength=draws.size).reshape(draws.shape)
        resampled.append(statistic(weights.astype(float)))
    tail = (1 - settings.level) / 2
    low, high = np.quantile(np.concatenate(resampled), [tail, 1 - tail], axis=0)
    return Estimate(statistic(np.ones((1, queries)))[0], low, high)


def paired_p_value(differences: Floats, seed: int) -> float:
    """Two-sided randomisation test: if two systems are alike, each difference's sign is chance."""
    changed = differences[differences != 0]
    # The margin keeps sums that are equal but for rounding on the same side.
    observed = abs(changed.sum()) - 1e-9
    random = np.random.default_rng(seed)
    as_large = 0
    for size in _blocks(_PERMUTATIONS):
        signs = random.choice([-1.0, 1.0], size=(size, len(changed)))
        as_large += int((np.abs(signs @ changed) >= observed).sum())
    return (as_large + 1) / (_PERMUTATIONS + 1)


def holm(p_values: Floats) -> Floats:
    """Holm's (1979) correction for testing several differences at once."""
    order = np.argsort(p_values, kind="stable")
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def _blocks(total: int) -> list[int]:
    return [min(_SAMPLES_PER_BLOCK, total - done) for done in range(0, total, _SAMPLES_PER_BLOCK)]
