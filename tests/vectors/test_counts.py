from math import log, log2
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest
from handmade import units
from scipy.sparse import csr_array
from scipy.stats import chi2_contingency
from scipy.stats.contingency import expected_freq, odds_ratio

from pivotlex.vectors.association import MEASURES, associate
from pivotlex.vectors.contexts import count_contexts
from pivotlex.vectors.counts import Cooccurrence, incidence

REFERENCES = {
    "chi-square": lambda table: chi2_contingency(table, correction=False).statistic,
    "log-likelihood": lambda table: chi2_contingency(table, False, "log-likelihood").statistic,
    "log-odds": lambda table: log(odds_ratio(2 * table + 1, kind="sample").statistic),
    "pmi": lambda table: log2(table[0, 0] / expected_freq(table)[0, 0]),
}


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr("pivotlex.vectors.counts._BLOCK_OCCURRENCES", 30)
    monkeypatch.setattr("pivotlex.vectors.association._BLOCK_PAIRS", 7)


def random_corpus(seed, threads=1):
    """Two sides as sets of words, and their counts."""
    rng, sides, matrices = np.random.default_rng(seed), [], []
    for vocabulary in (11, 8):
        lines = [rng.integers(-1, vocabulary - 1, rng.integers(7)) for _ in range(60)]
        offsets = np.cumsum([0, *map(len, lines)])
        matrices.append(incidence(np.concatenate(lines), offsets, vocabulary))
        sides.append([set(line) for line in lines])
    return sides, Cooccurrence.count(*matrices, threads)


def positive_tables(sides):
    for row, column in np.ndindex(11, 8):
        table = np.zeros((2, 2), int)
        for left, right in zip(*sides, strict=True):
            table[int(row not in left), int(column not in right)] += 1
        if table[0, 0] * table[1, 1] > table[0, 1] * table[1, 0]:
            yield row, column, table


def counted(sides):
    with TemporaryDirectory() as own, TemporaryDirectory() as pivot:
        for side, folder in zip(sides, (own, pivot), strict=True):
            side.save(Path(folder))
        return count_contexts(Path(own), Path(pivot), 1)


def contexts(lines, pivot_lines):
    sides = units(lines, "ko"), units(pivot_lines)
    counts = counted(sides)
    rows, columns = (side.table["key"].factorize()[1] for side in sides)
    return {(rows[i], columns[j]): n for (i, j), n in counts.joint.todok().items()}


def test_thesis_figure_3_2():
    # A third pair is added, since a word that is in every sentence meets none above chance.
    found = contexts(
        ["최고 의/ADP 게임 장르 ./PUNCT", "가정 영화 장르 장르 ./PUNCT", "날씨"],
        ["best/ADJ game genre ./PUNCT", "home movie genre ./PUNCT", "weather"],
    )
    pivots = ("best", "game", "genre", "home", "movie")
    assert [found.get(("게임", pivot), 0) for pivot in pivots] == [1, 1, 1, 0, 0]
    assert [found.get(("장르", pivot), 0) for pivot in pivots] == [1, 1, 2, 1, 1]


def test_terms_have_contexts_but_are_none():
    found = contexts(["신용 카드"] * 3 + ["날씨"], ["credit card"] * 3 + ["weather"])
    assert {pivot for word, pivot in found if word == "신용카드"} == {"credit", "card"}


@pytest.mark.parametrize(
    ("lines", "pivot"), [([], []), (["날씨"], ["weather"]), (["!/PUNCT", ""], ["sun", "rain"])]
)
def test_next_to_no_text_has_no_contexts(lines, pivot):
    sides = units(lines, "ko"), units(pivot)
    vectors = associate(counted(sides), "pmi", 5, 1)
    assert (vectors.shape, vectors.nnz) == (tuple(len(side.table) for side in sides), 0)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("seed", range(3))
def test_counts_equal_naive_ones(seed, threads, tmp_path):
    sides, counts = random_corpus(seed, threads)
    counts.save(tmp_path / "counts.npz")
    counts = Cooccurrence.load(tmp_path / "counts.npz")
    assert dict(counts.joint.todok()) == {(i, j): t[0, 0] for i, j, t in positive_tables(sides)}
    for side, found in zip(sides, (counts.row_counts, counts.column_counts), strict=True):
        assert found.tolist() == [sum(word in line for line in side) for word in range(len(found))]
    assert counts.sentences == 60


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("seed", range(2))
def test_associations_equal_scipys(measure, seed):
    sides, counts = random_corpus(seed)
    expected = np.zeros((11, 8))
    for row, column, table in positive_tables(sides):
        expected[row, column] = max(REFERENCES[measure](table), 0)
    assert associate(counts, measure, 8, 1).toarray() == pytest.approx(expected, rel=1e-5)
    best = associate(counts, measure, 2, 1).toarray()
    assert np.sort(best)[:, -3:] == pytest.approx(np.sort(expected)[:, -3:] * [0, 1, 1], rel=1e-5)
    assert np.array_equal(associate(counts, measure, 2, 3).toarray(), best)


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("table", [[[5, 0], [0, 9]], [[90_000, 7], [300, 9_000_000]]])
def test_empty_cells_and_large_counts(measure, table):
    (a, b), (c, d) = table
    joint = csr_array(np.array([[a]], np.float32))
    counts = Cooccurrence(joint, np.array([a + b], float), np.array([a + c], float), a + b + c + d)
    expected = REFERENCES[measure](np.array(table))
    assert associate(counts, measure, 1, 1)[0, 0] == pytest.approx(expected, rel=1e-5)
