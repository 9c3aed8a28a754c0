import random
from collections import Counter

import arpa
import numpy as np
import pytest

from pivotlex.errors import InputError
from pivotlex.settings.corpora import Source
from pivotlex.translation.language_models.arpa import read_arpa, write_arpa
from pivotlex.translation.language_models.automaton import advance, build_automaton
from pivotlex.translation.language_models.kneser_ney import discounts, estimate
from pivotlex.translation.language_models.ngrams import UNKNOWN
from pivotlex.translation.text.pairs import input_file
from pivotlex.translation.text.tokenised import TokenisedText


def sentences(seed, count, size=60):
    rng, words = random.Random(seed), [f"w{n}é" for n in range(size)]
    weights = [1 / (rank + 1) ** 1.5 for rank in range(size)]
    return [rng.choices(words, weights, k=rng.randint(0, 8)) for _ in range(count)]


TRAINING, UNSEEN = sentences(1, 400), sentences(2, 60, size=90)


def scorer(model):
    """Log probabilities word by word. Another model shares the automaton, as in a system."""
    automaton = build_automaton([estimate(TokenisedText.of(UNSEEN), 2).ngrams, model.ngrams])
    numbers = {word: n for n, word in enumerate(model.vocabulary)}

    def score(words):
        state, scores = automaton.starts[1], []
        for word in words:
            gain, state = advance(*automaton[:2], state, numbers.get(word, UNKNOWN))
            scores.append(gain)
        return scores

    return score


def read(path):
    return read_arpa(input_file(Source(path=path)))


def test_discounts_follow_chen_and_goodman():
    counts = np.repeat([0, 1, 2, 3, 4, 9], [1, 100, 50, 20, 10, 1])
    assert discounts(counts)[[0, 1, 101, 151, -1]] == pytest.approx([0, 0.5, 1.4, 2, 2])


@pytest.mark.parametrize("order", [1, 2, 4, 9])
@pytest.mark.parametrize("text", [TRAINING, [["a"]]], ids=["zipf", "one word"])
def test_probabilities_sum_to_one(text, order):
    model = estimate(TokenisedText.of(text), order)
    score = scorer(model)
    for context in [[], *TRAINING[:6], *UNSEEN[:6]]:
        total = sum(10 ** score([*context, word])[-1] for word in model.vocabulary)
        assert total == pytest.approx(1, abs=1e-5)


def test_trigrams_equal_the_textbook_recursion():
    lines = [("<s>", *line, "</s>") for line in TRAINING]
    seen = Counter(s[i : i + n] for s in lines for n in (1, 2, 3) for i in range(len(s) - n + 1))
    preceded = Counter(ngram[1:] for ngram in seen)
    counts = {g: c if len(g) == 3 or g[0] == "<s>" else preceded[g] for g, c in seen.items()}
    del counts["<s>",]
    lost = {}
    for n in (1, 2, 3):
        level = [ngram for ngram in counts if len(ngram) == n]
        lost |= zip(level, discounts(np.array([counts[g] for g in level])), strict=True)

    def probability(ngram):
        if not ngram:
            return 1 / (sum(len(g) == 1 for g in counts) + 1)
        siblings = [g for g in counts if g[:-1] == ngram[:-1]]
        if not siblings:
            return probability(ngram[1:])
        spread = sum(lost[g] for g in siblings) * probability(ngram[1:])
        return (counts.get(ngram, 0) - lost.get(ngram, 0) + spread) / sum(map(counts.get, siblings))

    score = scorer(estimate(TokenisedText.of(TRAINING), 3))
    for line in UNSEEN[:15]:
        words = ("<s>", *line, "</s>")
        wanted = [probability(words[max(0, end - 3) : end]) for end in range(2, len(words) + 1)]
        assert score(words[1:]) == pytest.approx(np.log10(wanted), abs=1e-5)


@pytest.mark.parametrize("order", [2, 5])
def test_an_independent_reader_and_our_reader_agree_on_our_file(order, tmp_path):
    model, path = estimate(TokenisedText.of(TRAINING), order), tmp_path / "words.arpa"
    write_arpa(model, path)
    peer, ours, reread = arpa.loadf(path, encoding="utf-8")[0], scorer(model), scorer(read(path))
    for line in UNSEEN + TRAINING[:20]:
        words = ["<s>", *line, "</s>"]
        wanted = [peer.log_p(words[:end]) for end in range(2, len(words) + 1)]
        assert ours([*line, "</s>"]) == pytest.approx(wanted, abs=1e-5)
        assert reread([*line, "</s>"]) == pytest.approx(wanted, abs=1e-5)


PRUNED = """\\data\\
\\1-grams:
-1 a -0.5
-2 b -0.25
-3 c
\\2-grams:
-0.2 a b -0.125
\\3-grams:
-0.1 a b c
\\end\\
"""


def test_a_pruned_file_from_elsewhere_backs_off(tmp_path):
    (path := tmp_path / "pruned.arpa").write_bytes(PRUNED.replace("\n", "\r\n").encode())
    assert scorer(read(path))("abcaba") == pytest.approx([-1, -0.2, -0.1, -1, -0.2, -1.375])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (PRUNED.removesuffix("\\end\\\n"), "no whole ARPA file"),
        (PRUNED.replace("-2 b", "x b"), "line 4"),
        (PRUNED.replace("a b c", "a"), "line 9"),
        (PRUNED.replace("a b c", "b a c"), "'b a c'"),
    ],
)
def test_a_damaged_file_is_refused(text, complaint, tmp_path):
    (path := tmp_path / "bad.arpa").write_text(text)
    with pytest.raises(InputError, match=complaint):
        read(path)
