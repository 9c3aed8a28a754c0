"""Figures drawn from the table of scores."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from pivotlex.report.canvas import Canvas, arrow, plain, series
from pivotlex.report.results import Results, select
from pivotlex.settings.evaluation import ALL

# Names, each with the values that its rows of the table of scores have.
Selections = Sequence[tuple[str, Mapping[str, str]]]
# Each metric's axis label and scale.
AXES = {
    "accuracy": ("Accuracy (%)", 100),
    "mrr": ("Mean reciprocal rank", 1),
    "precision": ("Precision (%)", 100),
    "recall": ("Recall (%)", 100),
    "rated-recall": ("Rated recall (%)", 100),
}


def bands(canvas: Canvas, results: Results, method: str, metric: str) -> None:
    """Figures 3.5–3.14: one method's metric against rank, for each frequency band of words."""
    scores = results.table("scores", method=method, variant="", kind="word", pos=ALL)
    lines = [(band, {"band": band}) for band in scores["band"].unique() if band != ALL]
    _curves(canvas, scores, metric, _by_direction(results), lines)


def terms(canvas: Canvas, results: Results, methods: Sequence[str]) -> None:
    """Figures 6.2 and 6.3: accuracy on terms against rank, for each method."""
    scores = results.table("scores", variant="", kind="term", band=ALL, pos=ALL)
    lines = [(method, {"method": method}) for method in methods]
    _curves(canvas, scores, "accuracy", _by_direction(results), lines)


def sweep(
    canvas: Canvas, results: Results, method: str, settings: Sequence[str], kind: str
) -> None:
    """Figure 3.4 and its like: accuracy for each value of the swept settings."""
    scores = results.table("scores", method=method, kind=kind, band=ALL, pos=ALL)
    pattern = ", ".join(f"{setting}=([^=]*)" for setting in settings)
    scores = scores[scores["variant"].astype(str).str.fullmatch(pattern)]
    values = scores["variant"].astype(str).str.replace(r"[\w.]+=", "", regex=True)
    panels = {
        arrow(each): select(scores.assign(row=values), direction=each) for each in results.lists
    }
    accuracy_rows(canvas, panels, ", ".join(settings))


def word_curves(
    canvas: Canvas, results: Results, metric: str, panels: Selections, lines: Selections
) -> None:
    """Figures 4.5–4.14 and 5.5–5.19: a metric on words against rank. A panel names a direction."""
    titled = [(f"{arrow(wanted['direction'])}, {name}", wanted) for name, wanted in panels]
    _curves(canvas, results.table("scores", kind="word", pos=ALL), metric, titled, lines)


def _by_direction(results: Results) -> Selections:
    return [(arrow(direction), {"direction": direction}) for direction in results.lists]


def _curves(
    canvas: Canvas, scores: pd.DataFrame, metric: str, panels: Selections, lines: Selections
) -> None:
    label, scale = AXES[metric]
    all_axes = canvas.panels([title for title, _ in panels], "Rank", label)
    for axes, (_, in_panel) in zip(all_axes, panels, strict=True):
        axes.sharey(all_axes[0])
        sizes = []
        for index, (name, in_line) in enumerate(lines):
            line = select(scores, metric=metric, **in_panel, **in_line)
            if len(line):
                look, values = series(index), scale * line["value"]
                axes.plot(line["rank"], values, label=plain(name), markersize=2.8, **look)
                if canvas.look.intervals:
                    shade_interval(axes, line, scale, look["color"])
                sizes.append(str(line["queries"].iloc[0]))
        if sizes:
            shown = sizes if len(set(sizes)) > 1 else sizes[:1]
            axes.set_title(f"{axes.get_title()}, n = {' / '.join(shown)}")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    all_axes[0].set_ylim(0, min(scale * 1.02, max(all_axes[0].get_ylim()[1], scale / 10)))
    canvas.legend()


def shade_interval(axes: Axes, line: pd.DataFrame, scale: int, colour: str) -> None:
    low, high = scale * line["low"], scale * line["high"]
    axes.fill_between(line["rank"], low, high, color=colour, alpha=0.13, linewidth=0)


def accuracy_rows(canvas: Canvas, tables: dict[str, pd.DataFrame], label: str) -> None:
    """A panel for each table, with accuracy at the first and last rank for each of its `row`s.

    Marks are hollow where a table has a column `hollow` that says so.
    """
    rows = list(dict.fromkeys(row for table in tables.values() for row in table["row"]))
    panels = canvas.panels(list(tables), AXES["accuracy"][0], label, bars=len(rows))
    for number, (axes, table) in enumerate(zip(panels, tables.values(), strict=True)):
        accuracy = select(table, metric="accuracy")
        for index, rank in enumerate(sorted({1, max(accuracy["rank"], default=1)})):
            points = select(accuracy, rank=rank)
            if len(points):
                heights = np.array([rows.index(row) for row in points["row"]]) + 0.3 * index - 0.15
                value, low, high = (100 * points[column] for column in ("value", "low", "high"))
                look = series(index)
                axes.plot(value, heights, linestyle="", label=f"top {rank}", **look)
                if canvas.look.intervals:
                    axes.hlines(heights, low, high, color=look["color"], zorder=1.9)
                if "hollow" in points:
                    hollow = points["hollow"].to_numpy()
                    axes.plot(value[hollow], heights[hollow], linestyle="", mfc="white", **look)
        if len(accuracy):
            axes.set_title(f"{axes.get_title()}, n = {accuracy['queries'].iloc[0]}")
        axes.set_yticks(range(len(rows)), [plain(row) for row in rows])
        axes.set(xlim=(-2, 102), ylim=(max(len(rows), 1) - 0.5, -0.5))
        axes.tick_params(axis="y", length=0, labelleft=number % 2 == 0)
    canvas.legend()
