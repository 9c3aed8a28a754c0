"""All the methods side by side, with paired tests of their differences."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pivotlex.evaluation.comparison import compare, shared_queries
from pivotlex.metrics.resampling import holm
from pivotlex.report.canvas import Canvas, arrow
from pivotlex.report.results import Results, select
from pivotlex.report.score_figures import accuracy_rows
from pivotlex.settings.evaluation import ALL, Evaluation

_LIST = ["direction", "gold"]
_LEAD = ["shared_queries", "lead", "lead_low", "lead_high", "p"]


def figure(canvas: Canvas, results: Results, evaluation: Evaluation) -> None:
    """Every method's accuracy on every gold list, the best first."""
    scores = _against_the_best(results, evaluation)
    mean = select(scores, rank=1).groupby("method")["value"].mean()
    scores = scores.assign(
        row=scores["method"],
        mean=scores["method"].map(mean),
        hollow=(scores["p_holm"] < 1 - evaluation.bootstrap.level) & (scores["lead"] < 0),
    ).sort_values("mean", ascending=False, kind="stable")
    panels = {
        f"{arrow(direction)}, {name}": select(scores, direction=direction, gold=name)
        for name in results.gold_names()
        for direction, names in results.lists.items()
        if name in names
    }
    accuracy_rows(canvas, panels, "")


def table(results: Results, evaluation: Evaluation) -> pd.DataFrame:
    return _against_the_best(results, evaluation).round(4)


def claims(
    results: Results, claims: Sequence[Sequence[str]], evaluation: Evaluation
) -> pd.DataFrame:
    """For each method, baseline and kind of query: the lead at the first two ranks and the last."""
    rows = []
    outcomes = results.table("outcomes", variant="")
    # A word is another query in each direction and list.
    outcomes["source"] = outcomes.groupby([*_LIST, "source"]).ngroup()
    for method, baseline, kind in claims:
        for direction in (*results.lists, ALL):
            queries = outcomes if direction == ALL else select(outcomes, direction=direction)
            pair = [select(queries, method=name, kind=kind) for name in (baseline, method)]
            for rank in sorted({1, min(2, evaluation.depth), evaluation.depth}):
                rows.append((method, baseline, direction, rank, *_lead(pair, rank, evaluation)))
    return pd.DataFrame(rows, columns=["method", "baseline", "direction", "rank", *_LEAD]).round(4)


def _against_the_best(results: Results, evaluation: Evaluation) -> pd.DataFrame:
    """Accuracy at the first and the last rank. Holm's correction is over one list and rank."""
    scores = results.table("scores", variant="", metric="accuracy", kind=ALL, band=ALL, pos=ALL)
    columns = [*_LIST, "metric", "rank", "method", "queries", "value", "low", "high"]
    scores = scores.loc[scores["rank"].isin([1, evaluation.depth]), columns]
    outcomes, rows = results.table("outcomes", variant=""), {}
    for (direction, gold, rank), group in scores.groupby([*_LIST, "rank"]):
        queries = select(outcomes, direction=direction, gold=gold)
        best = group.at[group["value"].idxmax(), "method"]
        others = group.loc[group["method"] != best, "method"]
        leads = [
            _lead([select(queries, method=name) for name in (best, other)], rank, evaluation)
            for other in others
        ]
        adjusted = holm(np.array([lead[-1] for lead in leads]))
        for row, lead, p in zip(others.index, leads, adjusted, strict=True):
            rows[row] = (best, *lead, p)
    tests = pd.DataFrame(list(rows.values()), list(rows), ["best", *_LEAD, "p_holm"])
    return scores.join(tests).astype({"shared_queries": "Int64"})


def _lead(pair: Sequence[pd.DataFrame], rank: int, evaluation: Evaluation) -> tuple[float, ...]:
    """The values of `_LEAD`, for the second lexicon's accuracy over the first's."""
    first, second = shared_queries(*pair)
    if first.empty:
        return 0, np.nan, np.nan, np.nan, 1
    return len(first), *compare(first, second, {"lead": ("accuracy", rank)}, evaluation).iloc[0]
