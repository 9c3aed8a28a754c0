from collections import Counter

import pytest
from scipy.stats import binomtest

from pivotlex.errors import InputError
from pivotlex.evaluation.sample import draw_sample, sample_precision
from pivotlex.lexicon.marks import MarkedRow

LEVELS = {"high": (10, 0.9), "medium": (90, 0.6), "low": (900, 0.1)}
PAIRS = [(f"s{n}", name, score) for name, (size, score) in LEVELS.items() for n in range(size)]


def marked(verdicts: dict[str, bool | None], pairs=PAIRS) -> list[MarkedRow]:
    return [
        MarkedRow("f, line 2", source, level, verdicts[level], [], "", code)
        for source, level, code in draw_sample(pairs, 60)
    ]


def test_levels_get_equal_shares_in_a_shuffled_order():
    drawn = draw_sample(PAIRS, 60)
    assert Counter(level for _, level, _ in drawn) == {"high": 10, "medium": 25, "low": 25}
    assert len({level for _, level, _ in drawn[:10]}) > 1
    assert len({code for *_, code in drawn}) == 60
    assert drawn == draw_sample(PAIRS[::-1], 60)


def test_precision_is_weighted_by_the_levels_sizes():
    levels = sample_precision(marked({"high": True, "medium": True, "low": False}))["levels"]
    assert (levels["all"]["pairs"], levels["all"]["precision"]) == (1000, 0.1)
    assert levels["all"]["interval"][0] < 0.1 < levels["all"]["interval"][1]
    wilson = binomtest(25, 25).proportion_ci(method="wilson")
    assert levels["medium"]["interval"] == pytest.approx(list(wilson), abs=1e-4)


def test_unmarked_rows_do_not_count_and_corrected_ones_are_wrong():
    rows = [row for row in marked(dict.fromkeys(LEVELS, True)) if row.target == "high"]
    rows[:2] = [rows[0]._replace(verdict=None), rows[1]._replace(verdict=None, corrections=["b"])]
    result = sample_precision(rows)
    assert (result["unmarked"], result["levels"]["high"]["precision"]) == (1, 0.8889)


def test_a_sample_that_would_mislead_is_refused():
    rows = marked(dict.fromkeys(LEVELS, True))
    for broken, message in (
        (marked({"high": True, "medium": True, "low": None}), "no pair of low"),
        ([rows[0]._replace(target="edited")], "not as they were exported"),
        ([rows[0]._replace(code="")], "no blind sample"),
        ([*rows, rows[0]._replace(verdict=False)], "other marks"),
        (rows + marked(dict.fromkeys(LEVELS, True), PAIRS[1:]), "another sample"),
    ):
        with pytest.raises(InputError, match=message):
            sample_precision(broken)
