"""Figures drawn from single queries and terms."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from pivotlex.metrics import confidence
from pivotlex.metrics.confidence import Flags
from pivotlex.metrics.ranks import Floats
from pivotlex.report.canvas import Canvas, arrow, series
from pivotlex.report.results import Results, select

# The precision of fewer answers is mostly noise.
SMALLEST_BIN = 10


def precision_coverage(canvas: Canvas, results: Results, method: str) -> None:
    """What each threshold on the score keeps, and how much of that is right."""
    panels = canvas.panels(results.gold_names(), "Queries answered (%)", "Precision (%)")
    for axes, scores, right, look in _first_answers(panels, results, method):
        _, kept, kept_right = confidence.cuts(scores, right)
        axes.plot(100 * kept / len(scores), 100 * kept_right / kept, markevery=0.12, **look)
    for axes in panels:
        axes.set(xlim=(0, 102), ylim=(0, 102))
    canvas.legend()


def reliability(canvas: Canvas, results: Results, method: str) -> None:
    """Whether a score of 0.7 means that 70% of such answers are right."""
    panels = canvas.panels(results.gold_names(), "Mean score", "Share of answers that are right")
    for axes, scores, right, look in _first_answers(panels, results, method):
        bins = confidence.reliability(scores, right)
        shown = bins.size >= SMALLEST_BIN
        if shown.any():
            axes.plot(bins.mean_score[shown], bins.precision[shown], **look)
    for axes in panels:
        if axes.has_data():
            axes.plot([0, 1], [0, 1], "--", color="0.5", zorder=1, label="calibrated")
        axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    canvas.legend()


def context_size(canvas: Canvas, results: Results) -> None:
    """Figure 6.4: the frequency and the context size of each source term."""
    sizes = results.table("context_sizes")
    titles = [arrow(direction) for direction in results.lists]
    panels = canvas.panels(titles, "Source terms, by frequency", "Count")
    for axes, direction in zip(panels, results.lists, strict=True):
        terms = select(sizes, direction=direction).sort_values("frequency", kind="stable")
        if len(terms):
            order = np.arange(1, len(terms) + 1)
            size, frequency = terms["context_size"], terms["frequency"]
            axes.plot(
                order, size, "o", color=series(0)["color"], markersize=1, label="context size"
            )
            axes.plot(order, frequency, color=series(1)["color"], label="frequency")
            axes.set_yscale("log")
            axes.yaxis.set_major_formatter("{x:,.0f}")
            axes.tick_params(axis="y", which="minor", labelleft=False)
            axes.set_ylim(1, 1.5 * max(size.max(), frequency.max(), 10))
    canvas.legend()


def _first_answers(
    panels: list[Axes], results: Results, method: str
) -> Iterator[tuple[Axes, Floats, Flags, dict[str, Any]]]:
    """For each gold list's panel and each direction: scores, rightness and the line's look."""
    outcomes = results.table("outcomes", method=method, variant="")
    for axes, name in zip(panels, results.gold_names(), strict=True):
        for index, direction in enumerate(results.lists):
            queries = select(outcomes, gold=name, direction=direction)
            if queries["score"].notna().any():
                look = series(index) | {"label": arrow(direction)}
                yield axes, queries["score"].to_numpy(), queries["rank"].to_numpy() == 1, look
