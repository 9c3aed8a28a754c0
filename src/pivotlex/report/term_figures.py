"""Figures 6 to 9 of Yu and Zhang (2022)."""

from collections.abc import Sequence

import numpy as np
from matplotlib.ticker import MaxNLocator

from pivotlex.report.canvas import COLOURS, Canvas, arrow, plain, series
from pivotlex.report.results import Results, select
from pivotlex.report.score_figures import shade_interval
from pivotlex.settings.evaluation import ALL

_DEEPEST = 10
_DASHES = ("--", ":", "-.")


def precision(canvas: Canvas, results: Results, methods: Sequence[str]) -> None:
    """Figures 8 and 9, with a panel for each gold list. The paper's P@N is accuracy at rank N."""
    scores = results.table("scores", metric="accuracy", kind=ALL, band=ALL, pos=ALL)
    scores = scores[scores["method"].isin(methods) & (scores["rank"] <= _DEEPEST)]
    ((direction, names),) = results.lists.items()
    panels = canvas.panels([f"{arrow(direction)}, {name}" for name in names], "N", "P@N (%)")
    variants = sorted(set(scores["variant"]) - {""})
    for axes, name in zip(panels, names, strict=True):
        shown = select(scores, gold=name)
        for (method, variant), line in shown.groupby(["method", "variant"], observed=True):
            look, ranks = series(methods.index(method)), line["rank"]
            if variant:
                dashes = _DASHES[variants.index(variant) % len(_DASHES)]
                look |= {"linestyle": dashes, "marker": ""}
            label = plain(f"{method}, {variant}" if variant else method)
            axes.plot(ranks, 100 * line["value"], label=label, **look)
            if canvas.look.intervals and not variant:
                shade_interval(axes, line, 100, look["color"])
        if len(shown):
            axes.set_title(f"{axes.get_title()}, n = {shown['queries'].iloc[0]}")
        axes.set_ylim(0, 102)
        axes.xaxis.set_major_locator(MaxNLocator(_DEEPEST, integer=True))
    canvas.legend()


def lengths(canvas: Canvas, results: Results, languages: Sequence[str]) -> None:
    """Figures 6 and 7."""
    terms = results.details("terms")[0]
    sides = [select(terms, side=side) for side in ("source", "target")]
    titles = [f"{code}, n = {len(own):,}" for code, own in zip(languages, sides, strict=True)]
    panels = canvas.panels(titles, "Length in words", "Terms")
    for axes, own in zip(panels, sides, strict=True):
        groups = {"all": own, "DR > 0 and DC > 0": own.query("termhood > 0 and consensus > 0")}
        for index, (label, group) in enumerate(groups.items()):
            sizes, counts = np.unique(group["words"], return_counts=True)
            axes.bar(sizes + 0.4 * index - 0.2, counts, 0.4, color=COLOURS[index], label=label)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(axis="x", visible=False)
    canvas.legend()
