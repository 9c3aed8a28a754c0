import numpy as np
import pytest

from pivotlex.metrics.ranks import frequency_rates, rank_metrics


def test_rated_recall_of_the_thesis_tables_2_1_to_2_3():
    frequencies = {
        "intención": 3595, "voluntad": 2888, "propósito": 902, "mente": 374, "significado": 354,
    }  # fmt: skip
    rates = frequency_rates(list(frequencies.values()))
    assert rates == pytest.approx([0.44, 0.36, 0.11, 0.05, 0.04], abs=0.005)
    found = {1: "intención", 2: "propósito", 6: "voluntad", 7: "mente", 11: "significado"}
    ranking = [found.get(rank, f"wrong {rank}") for rank in range(1, 12)]
    metrics = rank_metrics([ranking], [dict(zip(frequencies, rates, strict=True))], 20)
    at = np.array(list(found)) - 1
    assert metrics["rated-recall"][0, at] == pytest.approx([0.44, 0.55, 0.91, 0.96, 1], abs=0.005)
    assert metrics["recall"][0, at] == pytest.approx([0.2, 0.4, 0.6, 0.8, 1])


def test_rates_of_the_thesis_table_3_4():
    rates = frequency_rates([6784, 818, 230, 120, 61, 0])
    assert rates == pytest.approx([0.847, 0.102, 0.029, 0.015, 0.008, 0], abs=0.0005)


def test_translations_that_never_occur_have_no_rate():
    assert frequency_rates([0, 0]) == [0, 0]


def test_metrics_equal_their_definitions():
    random = np.random.default_rng(0)
    words = list("abcdefghijkl")
    rankings = [list(random.permutation(words)[: random.integers(12)]) for _ in range(40)]
    answers = [{word: random.random() for word in random.choice(words, 3)} for _ in rankings]
    metrics = rank_metrics(rankings, answers, 8)
    for query, (ranking, right) in enumerate(zip(rankings, answers, strict=True)):
        for x in range(1, 9):
            hits = {j: word for j, word in enumerate(ranking[:x], 1) if word in right}
            expected = {
                "accuracy": float(bool(hits)),
                "mrr": max((1 / j for j in hits), default=0),
                "precision": len(hits) / x,
                "recall": len(hits) / len(right),
                "rated-recall": sum(right[word] for word in hits.values()),
            }
            assert {name: metrics[name][query, x - 1] for name in metrics} == pytest.approx(
                expected
            )
