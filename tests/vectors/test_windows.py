from itertools import permutations

import numpy as np
import pytest

from pivotlex.terms.words import Sentences
from pivotlex.vectors.windows import count_windows


def counted(lines, reach):
    offsets = np.cumsum([0, *map(len, lines)])
    words = np.array([word for line in lines for word in line], np.int32)
    return count_windows(Sentences(words, offsets), 12, reach)


@pytest.mark.parametrize("reach", [1, 3, 50])
def test_windows_equal_a_plain_count(reach):
    rng = np.random.default_rng(0)
    lines = [rng.integers(11, size=rng.integers(9)) for _ in range(40)]
    joint = np.zeros((12, 12))
    for line in lines:
        for (i, word), (j, other) in permutations(enumerate(line), 2):
            joint[word, other] += abs(i - j) <= reach and word != other
    totals, counts = joint.sum(axis=1), counted(lines, reach)
    above_chance = joint * joint.sum() > np.outer(totals, totals)
    assert np.array_equal(counts.joint.toarray(), joint * above_chance)
    assert (counts.row_counts.tolist(), counts.sentences) == (totals.tolist(), joint.sum())


@pytest.mark.parametrize("lines", [[], [[]], [[1], [2]], [[3, 3, 3]]])
def test_text_without_neighbours_has_no_counts(lines):
    assert counted(lines, 5).joint.nnz == 0
