"""The rank metrics of Seo (2015), section 2.4.

Each is given per query, as a queries × ranks matrix, so that a mean over any subset or resample
of the queries gives the score at every rank.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def frequency_rates(frequencies: Sequence[int]) -> list[float]:
    """r(t): each translation's share of the occurrences of all; zero where none occurs."""
    total = sum(frequencies)
    return [frequency / total if total else 0.0 for frequency in frequencies]


def rank_metrics(
    rankings: Sequence[Sequence[str]], answers: Sequence[Mapping[str, float]], depth: int
) -> dict[str, Floats]:
    """Equations 2.4–2.8. `answers` maps each query's right translations to their rates."""
    hits = np.zeros((len(rankings), depth))
    rates = np.zeros_like(hits)
    for query, (ranking, right) in enumerate(zip(rankings, answers, strict=True)):
        for position, target in enumerate(ranking[:depth]):
            if target in right:
                hits[query, position] = 1
                rates[query, position] = right[target]
    ranks = np.arange(1, depth + 1)
    found = hits.cumsum(axis=1)
    return {
        "accuracy": np.minimum(found, 1),
        "mrr": np.maximum.accumulate(hits / ranks, axis=1),
        "precision": found / ranks,
        "recall": found / np.array([len(right) for right in answers])[:, None],
        "rated-recall": rates.cumsum(axis=1),
    }
