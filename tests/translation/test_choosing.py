"""BLEU, and the tuning, reranking and tests that rest on it."""

import numpy as np
import pytest
from sacrebleu.metrics import BLEU

from pivotlex.settings.codes import Direction
from pivotlex.translation.bleu import log_bleu, statistics
from pivotlex.translation.pivoting.cascade import minimum_bayes_risk
from pivotlex.translation.scores import score_systems
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.tuning import optimise


def lines(seed, count, longest=12):
    rng = np.random.default_rng(seed)
    return [" ".join(rng.choice(list("abc"), rng.integers(longest))) for _ in range(count)]


def test_counts_equal_sacrebleus():
    made, wanted = lines(0, 50, longest=9), lines(1, 50)
    text = TokenisedText.of(line.split() for line in made + wanted)
    counts = statistics(text, np.arange(50), np.arange(50, 100)).sum(axis=0)
    peer = BLEU(tokenize="none").corpus_score(made, [wanted])
    assert counts.tolist() == [*peer.counts, *peer.totals, peer.ref_len]
    assert peer.bp < 1
    assert 100 * np.exp(log_bleu(counts, 0)) == pytest.approx(peer.score)


def test_tuning_finds_the_weights_that_explain_quality():
    rng, truth = np.random.default_rng(0), np.array([2.0, -1.0, 0.0])
    features = rng.normal(size=(300 * 20, 3))
    counts = np.full((len(features), 9), 10.0)
    counts[:, :4] = 10 / (1 + np.exp(-features @ truth / 4))[:, None]
    weights = optimise(np.repeat(np.arange(300), 20), features, counts, np.array([0, 0.5, 0.5]))
    assert weights @ truth / np.linalg.norm(weights) / np.linalg.norm(truth) > 0.98


def test_consensus_beats_a_lone_favourite_but_not_a_sure_one():
    alike = [("open the file now", -1.1), ("open the file", -1.2), ("open the file please", -1.2)]
    assert minimum_bayes_risk([("unlock a binder", -1.0), *alike]).startswith("open the file")
    assert minimum_bayes_risk([("unlock a binder", 30.0), *alike]) == "unlock a binder"


def test_the_paired_test_tells_a_real_gain_from_chance():
    wanted = lines(0, 100)
    systems = [("one", lines(1, 100)), ("alike", lines(2, 100)), ("perfect", wanted)]
    rows = score_systems(systems, wanted, Direction("en", "ca"))
    one, alike, perfect = (row for row in rows if row["metric"] == "BLEU")
    assert (one["p_value"], perfect["score"]) == ("", "100.00")
    assert float(perfect["p_value"]) < 0.01 < float(alike["p_value"])
