"""CSLS and mutual k-NN, against the whole matrix of scores."""

import numpy as np
import pytest

from pivotlex.vectors.csls import csls_neighbours, row_blocks
from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.spaces import Space, Spaces


def random_vectors(*counts):
    rng = np.random.default_rng(0)
    return [unit_length(rng.normal(0.3, size=(count, 12))).astype(np.float32) for count in counts]


def all_scores(sources, targets, neighbourhood):
    cosines = sources.astype(float) @ targets.T
    if not neighbourhood:
        return cosines
    of_source, of_target = (np.sort(m)[:, -neighbourhood:].mean(1) for m in (cosines, cosines.T))
    return 2 * cosines - of_source[:, None] - of_target


@pytest.mark.parametrize("neighbourhood", [0, 10])
@pytest.mark.parametrize("counts", [(1100, 300), (3, 7), (1, 1)])
def test_both_directions_match_the_whole_matrix(counts, neighbourhood):
    sources, targets = random_vectors(*counts)
    scores = all_scores(sources, targets, neighbourhood)
    found = csls_neighbours(sources, targets, 5, neighbourhood, threads=1)
    for nearest, matrix in zip(found, (scores, scores.T), strict=True):
        assert nearest.scores == pytest.approx(-np.sort(-matrix)[:, :5], abs=1e-5)
        chosen = np.take_along_axis(matrix, nearest.words, axis=1)
        assert nearest.scores == pytest.approx(chosen, abs=1e-5)


def test_csls_holds_back_a_hub():
    angles = np.radians([[0, 10, 20, 30], [15, 47, 180, 200]], dtype=np.float32)
    sources, targets = np.stack([np.cos(angles), np.sin(angles)], axis=-1)
    by_cosine, by_csls = (csls_neighbours(sources, targets, 1, n, 1)[0].words for n in (0, 4))
    assert by_cosine.ravel().tolist() == [0, 0, 0, 0]
    # For the last source, 2 cos 15° - 0.98 is less than 2 cos 17° - 0.83.
    assert by_csls.ravel().tolist() == [0, 0, 0, 1]


def test_threads_change_no_bit_and_ties_go_to_the_first():
    sources, targets = (np.tile(v, (2, 1)) for v in random_vectors(700, 50))
    one, three = (csls_neighbours(sources, targets, 2, 10, threads) for threads in (1, 3))
    for own, other, twins in zip(one, three, (50, 700), strict=True):
        assert own.scores.tobytes() == other.scores.tobytes()
        assert (own.words == other.words).all()
        tied = own.scores[:, 0] == own.scores[:, 1]
        assert tied.any()
        assert (own.words[tied, 0] + twins == own.words[tied, 1]).all()


@pytest.mark.parametrize("k", [1, 3, 6])
def test_mutual_neighbours_follow_their_definition(k):
    sources, targets = random_vectors(40, 30)
    rows, columns = np.arange(40)[::-1] + 5, np.arange(30) * 2
    spaces = Spaces(Space(rows, sources, 50), Space(columns, targets, 60), 10, 1)
    scores = all_scores(sources, targets, 10)
    onward, back = np.argsort(-scores)[:, :k], np.argsort(-scores.T)[:, :k]
    expected = {(rows[s], columns[t]) for s in range(40) for t in onward[s] if s in back[t]}
    assert set(zip(*spaces.neighbours(6).mutual(k).nonzero(), strict=True)) == expected


def test_blocks_shrink_for_a_large_vocabulary():
    largest = max(rows.stop - rows.start for rows in row_blocks(200_000, 200_000))
    assert largest * 200_000 * 4 < 70e6
