"""Notices sides that have slipped out of alignment.

Long sentences have long translations (Gale and Church, 1993). Where lengths stop agreeing, or
agree far better a few lines away, one side has gained or lost a line.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pivotlex.metrics.ranks import Floats

_WINDOW = 100
_FEWEST_PAIRS = 20
_OFFSETS = [offset for offset in range(-10, 11) if offset]
# In standard errors: chance does not reach it once in a million windows.
_SIGNIFICANT = 6
_CLEAR_GAIN = 0.4
_ALIGNED, _UNRELATED = 0.5, 0.15
_FEWEST_WINDOWS = 3
_LEAST_SPREAD = 0.2


class Slip(NamedTuple):
    row: int
    """About where it starts, counting from 1."""
    offset: int | None
    """How many rows later the second side has the translation; None if it is not nearby."""


def find_slip(first: Floats, second: Floats) -> Slip | None:
    """The first slip in two sides with these lengths."""
    if len(first) < _FEWEST_PAIRS:
        return None
    first, second = np.log1p(first), np.log1p(second)
    size = min(_WINDOW, len(first))
    starts = np.append(np.arange(0, len(first) - size, size), len(first) - size)
    windows = starts[:, None] + np.arange(size)
    in_place = _correlations(first[windows], second[windows])
    doubtful = np.flatnonzero(in_place < 1 - _CLEAR_GAIN)
    rows = windows[doubtful]
    shifted = np.array(
        [_correlations(first[rows], second.take(rows + k, mode="wrap")) for k in _OFFSETS]
    )
    needed = np.maximum(np.tanh(_SIGNIFICANT / np.sqrt(size - 3)), in_place[doubtful] + _CLEAR_GAIN)
    for index in np.flatnonzero(shifted.max(axis=0) > needed)[:1]:
        return Slip(int(rows[index, 0]) + 1, _OFFSETS[shifted[:, index].argmax()])
    # Text that is sorted by length hardly varies within a window, and so says nothing.
    varies = np.minimum(first[windows].std(axis=1), second[windows].std(axis=1)) > _LEAST_SPREAD
    return _lasting_slip(starts[varies], in_place[varies])


def _lasting_slip(starts: NDArray[np.int64], agreement: Floats) -> Slip | None:
    """The point after which the lengths stay uncorrelated, having been correlated before."""
    if len(agreement) <= _FEWEST_WINDOWS:
        return None
    turn = np.cumsum(agreement - (_ALIGNED + _UNRELATED) / 2).argmax() + 1
    before, after = agreement[:turn], agreement[turn:]
    if len(after) < _FEWEST_WINDOWS or np.median(before) < _ALIGNED:
        return None
    return Slip(int(starts[turn]) + 1, None) if np.median(after) < _UNRELATED else None


def _correlations(first: Floats, second: Floats) -> Floats:
    first, second = (side - side.mean(axis=1, keepdims=True) for side in (first, second))
    spread = np.sqrt((first**2).sum(axis=1) * (second**2).sum(axis=1))
    correlations: Floats = (first * second).sum(axis=1) / np.maximum(spread, 1e-9)
    return correlations
