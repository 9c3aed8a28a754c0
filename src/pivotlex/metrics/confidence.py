"""How well the score of a query's first answer tells right from wrong.

`scores` has one value a query: NaN where there is no answer.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pivotlex.metrics.ranks import Floats

Flags = NDArray[np.bool_]


class Cuts(NamedTuple):
    """What each distinct score keeps when it is the threshold, from the highest down."""

    thresholds: Floats
    kept: Floats
    right: Floats


class Bins(NamedTuple):
    mean_score: Floats
    precision: Floats
    size: Floats


def cuts(scores: Floats, right: Flags, weights: Floats | None = None) -> Cuts:
    """`weights`, resamples × queries, gives the counts a row for each resample."""
    answered = np.flatnonzero(scores > -np.inf)
    order = answered[np.argsort(-scores[answered], kind="stable")]
    ordered = scores[order]
    # No threshold can separate equal scores.
    ends_tie = ordered != np.append(ordered[1:], -np.inf)
    counts = np.ones(len(order)) if weights is None else weights[:, order]
    return Cuts(
        ordered[ends_tie],
        counts.cumsum(axis=-1)[..., ends_tie],
        (counts * right[order]).cumsum(axis=-1)[..., ends_tie],
    )


def trusted_yield(scores: Floats, right: Flags, precision: float, weights: Floats) -> Floats:
    """The largest share of queries that one threshold keeps at `precision`, for each resample."""
    _, kept, kept_right = cuts(scores, right, weights)
    trusted: Floats = np.where(kept_right >= precision * kept, kept, 0).max(axis=1, initial=0)
    return trusted / len(scores)


def reliability(scores: Floats, right: Flags, bins: int = 10) -> Bins:
    """Mean score against precision, in the equal bins of 0–1 that hold an answer."""
    answered = np.isfinite(scores)
    index = np.clip(scores[answered] * bins, 0, bins - 1).astype(int)
    count, score_sum, right_sum = (
        np.bincount(index, values[answered], bins).astype(float)
        for values in (np.ones(len(scores)), scores, right)
    )
    used = count > 0
    return Bins(score_sum[used] / count[used], right_sum[used] / count[used], count[used])
