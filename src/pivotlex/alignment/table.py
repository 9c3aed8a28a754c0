"""The translation table: the word pairs that may be linked, with both probabilities."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, kernel
from pivotlex.vectors.sparse import per_value

# Added to a word's total, so that a rare word cannot claim everything that it stands beside.
_SMOOTHING = 3


class Table(NamedTuple):
    starts: Array
    """Where each left word's hash table starts in `slots`. Its size is a power of two."""
    slots: Array
    """A right word, or -1, and the pair's row in `probabilities`."""
    probabilities: Array
    """P(right | left) and P(left | right)."""


def build_table(counts: csr_array) -> Table:
    sizes = 2 ** np.ceil(np.log2(2 * np.diff(counts.indptr) + 1)).astype(np.int64)
    starts = np.concatenate([[0], np.cumsum(sizes)])
    left_totals = per_value(counts, counts.sum(axis=1))
    right_totals = counts.sum(axis=0)[counts.indices]
    totals = np.stack([left_totals, right_totals], axis=1) + np.float32(_SMOOTHING)
    slots = _fill(starts, counts.indptr, counts.indices)
    return Table(starts, slots, (counts.data[:, None] / totals).astype(np.float32))


@kernel
def find_slot(slots: Array, start: int, mask: int, word: int) -> int:
    """The slot that holds the word, or the empty one where it belongs."""
    place = (word * 2654435761 >> 12) & mask
    while slots[start + place, 0] != word and slots[start + place, 0] >= 0:
        place = (place + 1) & mask
    return start + place


@kernel
def _fill(starts: Array, indptr: Array, words: Array) -> Array:
    slots = np.full((starts[-1], 2), -1, np.int32)
    for row in range(len(indptr) - 1):
        for pair in range(indptr[row], indptr[row + 1]):
            slot = find_slot(slots, starts[row], starts[row + 1] - starts[row] - 1, words[pair])
            slots[slot, 0], slots[slot, 1] = words[pair], pair
    return slots
