import pandas as pd
import pytest
from scipy.stats import binomtest

from pivotlex.evaluation.scores import score_table
from pivotlex.report import overview
from pivotlex.report.canvas import Canvas
from pivotlex.report.results import Results, select
from pivotlex.settings.evaluation import Evaluation, Figures

SETTINGS = Evaluation(depth=2, bootstrap={"samples": 50})
# Each method's queries, and those of them that it gets right. `poor` reads other text.
METHODS = {
    "close": (range(40), range(3, 31)),
    "best": (range(40), range(30)),
    "poor": (range(59, 9, -1), range(10, 20)),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder, outcomes, scores = tmp_path_factory.mktemp("results"), [], []
    for method, (queries, right) in METHODS.items():
        labels = {"direction": "de-it", "gold": "gold", "method": method, "variant": ""}
        rows = [
            (str(n), ["yes"], ["yes" if n in right else "no"], int(n in right)) for n in queries
        ]
        scored = pd.DataFrame(rows, columns=["source", "translations", "candidates", "rank"])
        outcomes.append(scored.assign(score=1.0, kind="word", **labels))
        scores.append(score_table(outcomes[-1], SETTINGS).assign(**labels))
    for name, tables in (("outcomes", outcomes), ("scores", scores)):
        pd.concat(tables).to_parquet(folder / name)
    return Results({name: [folder / name] for name in ("outcomes", "scores")}, {"de-it": ["gold"]})


def test_each_method_is_tested_against_the_best_on_the_queries_that_they_share(results):
    table = select(overview.table(results, SETTINGS), rank=1).set_index("method")
    others = table.loc[["close", "poor"]]
    assert others["best"].tolist() == ["best", "best"]
    assert others["shared_queries"].tolist() == [40, 30]
    assert others["lead"].tolist() == pytest.approx([-2 / 40, -10 / 30], abs=1e-4)
    close, poor = binomtest(1, 4).pvalue, binomtest(0, 10).pvalue
    assert others["p_holm"].tolist() == pytest.approx([close, 2 * poor], abs=0.002, rel=0.03)


def test_only_a_significantly_worse_method_is_hollow(results):
    canvas = Canvas(Figures())
    overview.figure(canvas, results, SETTINGS)
    hollow = [line for line in canvas.figure.axes[0].lines if line.get_mfc() == "white"]
    assert [line.get_xdata().tolist() for line in hollow] == [[20], [20]]


def test_a_claim_is_the_lead_over_its_baseline(results):
    table = overview.claims(results, [("best", "poor", "word")], SETTINGS)
    assert table["lead"].tolist() == pytest.approx([10 / 30] * 4, abs=1e-4)
