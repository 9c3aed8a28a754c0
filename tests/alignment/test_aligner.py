import numpy as np
import pytest
from scipy.sparse import csr_array

from pivotlex.alignment.aligner import align
from pivotlex.alignment.links import Links
from pivotlex.alignment.table import SMOOTHING, build_table, look_up
from pivotlex.settings.stages import Alignment
from pivotlex.terms.words import Sentences


def sentences(lines):
    words = np.array([word for line in lines for word in line], np.int32)
    return Sentences(words, np.cumsum([0, *map(len, lines)]))


def planted(arrange, *, repeats=False):
    """The right side translates the left word for word, in the order that `arrange` gives."""
    rng = np.random.default_rng(0)
    dictionary, left, right, answer, start = rng.permutation(40), [], [], set(), 0
    for size in rng.integers(0, 9, 400):
        line, order = rng.choice(40, size, replace=repeats), arrange(rng, size)
        left.append(line)
        right.append(dictionary[line[order]])
        answer |= {(start + i, start + j) for j, i in enumerate(order)}
        start += size
    return sentences(left), sentences(right), answer


def confident(links):
    sure = links.forward * links.backward > 0.5
    return set(zip(links.left[sure], links.right[sure], strict=True))


@pytest.mark.parametrize("hmm_iterations", [0, 2])
def test_planted_links_are_found_in_any_word_order(hmm_iterations):
    left, right, answer = planted(lambda rng, size: rng.permutation(size))
    found = confident(align(left, right, Alignment(hmm_iterations=hmm_iterations), 1))
    # The HMM doubts a few links, where they jump further than most.
    assert found <= answer
    assert len(found) >= 0.97 * len(answer)


@pytest.mark.parametrize("step", [1, -1])
def test_word_order_tells_repeated_words_apart(step):
    left, right, answer = planted(lambda _, size: np.arange(size)[::step], repeats=True)
    assert confident(align(left, right, Alignment(), 1)) == answer


def test_threads_change_no_bit(monkeypatch, tmp_path):
    monkeypatch.setattr("pivotlex.alignment.aligner._BLOCK_SENTENCES", 37)
    left, right, answer = planted(lambda _, size: np.arange(size))
    one = align(left, right, Alignment(), 1)
    align(left, right, Alignment(), 3).save(tmp_path / "links.npz")
    assert [a.tobytes() for a in one] == [a.tobytes() for a in Links.load(tmp_path / "links.npz")]
    assert confident(one) == answer
    lines = np.repeat(np.arange(len(left)), np.diff(one.offsets))
    assert np.array_equal(np.searchsorted(left.offsets, one.left, side="right") - 1, lines)


@pytest.mark.parametrize(
    ("left", "right"), [([], []), ([[]], [[]]), ([[0, 1], []], [[], [0]]), ([[0]], [[0]])]
)
def test_no_evidence_gives_no_links(left, right):
    links = align(sentences(left), sentences(right), Alignment(), 1)
    assert links.offsets.tolist() == [0] * (len(left) + 1)


def test_the_table_holds_both_probabilities_of_every_pair():
    rng = np.random.default_rng(0)
    counts = (rng.random((9, 70)) * (rng.random((9, 70)) < np.linspace(0, 1, 9)[:, None])).astype(
        "f"
    )
    table, lefts = build_table(csr_array(counts)), rng.permutation(9)
    pairs = look_up(table, lefts, np.arange(70), np.zeros(9, int), np.full(9, 70)).reshape(9, 70)
    for (i, j), count in np.ndenumerate(counts):
        found = table.probabilities[pairs[lefts.tolist().index(i), j]]
        totals = np.array([counts[i].sum(), counts[:, j].sum()]) + SMOOTHING
        assert found == pytest.approx(count / totals, rel=1e-5)
