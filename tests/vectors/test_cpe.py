"""CPE, against a worked example, the formula and word2word."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from pivotlex.terms.words import Sentences
from pivotlex.vectors.cpe import PredictiveEffects

WORDS = 25


def all_effects(sources, targets, confounders, size=WORDS):
    texts = [
        Sentences(np.array([w for line in lines for w in line]), np.cumsum([0, *map(len, lines)]))
        for lines in (sources, targets)
    ]
    effects = PredictiveEffects.count(*texts, (size, size), confounders)
    return effects.of(*np.indices((size, size)).reshape(2, -1)).reshape(size, size)


def random_corpus():
    """With repeated words, empty lines, and a last word that never occurs."""
    rng = np.random.default_rng(0)
    return [
        [((WORDS - 1) * rng.random(rng.integers(7)) ** 2).astype(int).tolist() for _ in range(150)]
        for _ in range(2)
    ]


def test_a_companions_translation_is_explained_away():
    # red = rouge = 0, wine = vin = 1, car = voiture = 2
    lines = [[0, 1], [0, 1], [0, 2], [0]]
    effects = all_effects(lines, lines, confounders=3, size=3)
    # Wine always meets both vin and rouge, and red: 1 - p(rouge | red), and 1 - p(vin | red).
    assert effects[1] == pytest.approx([0, 1 / 2, -1 / 4])


@pytest.mark.parametrize("confounders", [0, 6, 5000])
def test_every_pair_has_the_formulas_value(confounders):
    sources, targets = random_corpus()
    count = Counter(word for line in sources for word in line)
    across = Counter(p for lines in zip(sources, targets, strict=True) for p in product(*lines))
    within = Counter(pair for line in sources for pair in product(line, line))
    commonest = sorted(count, key=lambda word: (count[word], word), reverse=True)[:confounders]
    expected = np.zeros((WORDS, WORDS))
    for x, y in product(count, range(WORDS)):
        explained = sum(across[c, y] / count[c] * within[x, c] for c in commonest if c != x)
        expected[x, y] = (across[x, y] - explained) / count[x]
    assert all_effects(sources, targets, confounders) == pytest.approx(expected, abs=1e-5)


def test_word2word_ranks_alike():
    pytest.importorskip("word2word")
    from word2word.methods import rerank
    from word2word.tokenization import get_vocab, update_dicts

    corpus = random_corpus()
    numbers, words, counts = zip(*map(get_vocab, corpus), strict=True)
    within, _, across, _ = update_dicts(*corpus, *numbers, 10)
    effects, ranked = all_effects(*corpus, 10), rerank(across, counts[0], within, WORDS, WORDS)
    assert len(ranked) == WORDS - 1
    for x, translations in ranked.items():
        ours = effects[words[0][x], [words[1][y] for y in translations]]
        assert (np.diff(ours) < 1e-5).all()
