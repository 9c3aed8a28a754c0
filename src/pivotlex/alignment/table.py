"""The translation table: the word pairs that may be linked, with both probabilities."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, kernel
from pivotlex.vectors.sparse import parts, per_value

# Added to a word's total, so that a rare word is not linked to every word that it occurs with.
SMOOTHING = 3


class TranslationTable(NamedTuple):
    starts: Array
    """Where each left word's pairs start."""
    right_words: Array
    probabilities: Array
    """P(right | left) and P(left | right). One more row, of zeros, stands for all other pairs."""
    right_size: int


def build_table(counts: csr_array) -> TranslationTable:
    probabilities = np.zeros((counts.nnz + 1, 2), np.float32)
    probabilities[:-1, 0] = counts.data / per_value(counts, counts.sum(axis=1) + SMOOTHING)
    probabilities[:-1, 1] = counts.data / (counts.sum(axis=0) + SMOOTHING)[counts.indices]
    starts, right_words, _ = parts(counts)
    return TranslationTable(starts, right_words, probabilities, counts.shape[1])


@kernel
def look_up(
    table: TranslationTable, lefts: Array, rights: Array, firsts: Array, widths: Array
) -> Array:
    """For each `lefts[n]` in turn, its pairs with the `widths[n]` words from `rights[firsts[n]]`.

    Expanding a word's row to a dense array once for all its occurrences is quicker than hashing.
    """
    starts, right_words, _, right_size = table
    missing, ends = len(right_words), np.cumsum(widths)
    pairs, row = np.empty(widths.sum(), np.uint32), np.full(right_size, missing, np.uint32)
    word = -1
    for place in np.argsort(lefts):
        if lefts[place] != word:
            for pair in range(starts[word], starts[word + 1] if word >= 0 else 0):
                row[right_words[pair]] = missing
            word = lefts[place]
            for pair in range(starts[word], starts[word + 1]):
                row[right_words[pair]] = pair
        cell, first = np.uint64(ends[place] - widths[place]), np.uint64(firsts[place])
        for j in range(np.uint64(widths[place])):
            pairs[cell + j] = row[np.uint32(rights[first + j])]
    return pairs
