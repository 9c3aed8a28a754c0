"""Figures 4 to 7 of Lee, Wang and Lee, and the scores behind them.

`runs` names the direction and the method of each folder in the files `details`.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.ticker import MaxNLocator

from pivotlex.report.canvas import Canvas, arrow, series
from pivotlex.report.results import Results, select

Runs = Sequence[tuple[str, str]]
_MEASURES = {"precision": "Precision", "recall": "Recall", "f1": "F1"}


def score_pairs(pairs: pd.DataFrame, queries: pd.DataFrame) -> dict[str, float]:
    """Only pairs whose source is a query count. `answered` is the share of queries with a right
    pair, which unlike recall does not ask for every translation in the gold list.
    """
    gold = queries.explode("translations").rename(columns={"translations": "target"})
    gold = gold[["source", "target"]].astype("str").drop_duplicates()
    asked = pairs[pairs["source"].isin(gold["source"])]
    right = asked.merge(gold)
    return {
        "pairs": len(pairs),
        "precision": len(right) / max(len(asked), 1),
        "recall": len(right) / max(len(gold), 1),
        "f1": 2 * len(right) / max(len(asked) + len(gold), 1),
        "answered": right["source"].nunique() / max(gold["source"].nunique(), 1),
    }


def dictionaries(results: Results, runs: Runs) -> pd.DataFrame:
    """A row for each dictionary, scored on the queries of its direction's first method."""
    outcomes, rows = results.table("outcomes", variant=""), []
    first_methods = dict(reversed(runs))
    for (direction, method), pairs in zip(runs, results.details("dictionaries"), strict=True):
        queries = select(outcomes, direction=direction, method=first_methods[direction])
        for name, own in pairs.groupby("name", observed=False):
            labels = {"direction": direction, "dictionary": f"{method} {name}"}
            rows.append(labels | {"queries": len(queries)} | score_pairs(own, queries))
    return pd.DataFrame(rows).round(3)


def comparison(canvas: Canvas, results: Results, runs: Runs) -> None:
    """Figures 4 and 5."""
    groups = dictionaries(results, runs).groupby("direction", sort=False)
    titles = [f"{arrow(str(name))}, n = {own['queries'].iloc[0]}" for name, own in groups]
    for axes, (_, own) in zip(canvas.panels(titles, "", "%"), groups, strict=True):
        width = 0.85 / len(own)
        for index, row in enumerate(own.to_dict("records")):
            bars = axes.bar(
                np.arange(len(_MEASURES)) + (index - (len(own) - 1) / 2) * width,
                [100 * row[measure] for measure in _MEASURES],
                0.92 * width,
                color=series(index)["color"],
                label=row["dictionary"],
            )
            axes.bar_label(bars, fmt="%.0f", fontsize="small")
        axes.set_xticks(range(len(_MEASURES)), list(_MEASURES.values()))
        axes.set_ylim(0, 108)
        axes.xaxis.grid(False)
    # The labels are too long for the usual three abreast.
    entries = canvas.figure.axes[0].get_legend_handles_labels()
    canvas.figure.legend(*entries, loc="outside upper center", ncols=2)


def iterations(canvas: Canvas, results: Results, runs: Runs, growth: bool) -> None:
    """Figures 6 and 7. Iteration 0 is the seed."""
    label = "Pairs added" if growth else "Pairs in the dictionary"
    panels = canvas.panels([arrow(direction) for direction, _ in runs], "Iteration", label)
    for axes, table in zip(panels, results.details("iterations"), strict=True):
        sizes = table.set_index("iteration")["pairs"]
        shown = sizes.diff().dropna() if growth else sizes
        axes.plot(shown.index, shown, clip_on=False, **series(0))
        axes.set_ylim(0, 1.05 * max(shown.max(), 1))
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
