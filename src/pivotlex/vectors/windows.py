"""Counts the words that stand near each other in running text."""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.terms.words import Sentences
from pivotlex.vectors.counts import Cooccurrence
from pivotlex.vectors.sparse import from_cells, keep, per_value


def count_windows(sentences: Sentences, vocabulary: int, reach: int) -> Cooccurrence:
    """Pairs at most `reach` words apart in a sentence, if more frequent than chance."""
    words, shape = sentences.words, (vocabulary, vocabulary)
    lines = np.repeat(np.arange(len(sentences), dtype=np.int32), np.diff(sentences.offsets))
    joint = csr_array(shape, dtype=np.float32)
    for gap in range(1, reach + 1):
        near = np.flatnonzero((lines[gap:] == lines[:-gap]) & (words[gap:] != words[:-gap]))
        joint += from_cells(words[near], words[near + gap], np.ones(len(near)), shape)
    joint += joint.T.tocsr()
    totals = joint.sum(axis=1, dtype=np.float64)
    expected = per_value(joint, totals) * totals[joint.indices] / totals.sum()
    return Cooccurrence(keep(joint, joint.data > expected), totals, totals, int(totals.sum()))
