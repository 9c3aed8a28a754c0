"""The two self-organising maps of `som`."""

import textwrap

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.ticker import MaxNLocator

from pivotlex.compiled import Array
from pivotlex.report.canvas import COLOURS, Canvas, plain
from pivotlex.report.results import Results
from pivotlex.settings.codes import parse_direction

_MARKED_PAIRS = 12
_LONGEST_WORD = 16


def maps(canvas: Canvas, results: Results, direction: str) -> None:
    names = ("source_map", "target_map", "pairs", "grid")
    source, target, pairs, grid = (results.details(name)[0] for name in names)
    codes = parse_direction(direction)
    panels = canvas.panels([f"{codes.source}, unsupervised", f"{codes.target}, taught"], "", "")
    marked = marked_pairs(source, target, pairs)
    hits = [_hits(words, *grid.iloc[0]) for words in (source, target)]
    shading = PowerNorm(0.5, 0, max(counts.max() for counts in hits))
    for axes, counts, words in zip(panels, hits, marked, strict=True):
        image = axes.imshow(counts, cmap="Blues", norm=shading, aspect="auto")
        axes.set(xticks=[], yticks=[])
        axes.spines[:].set(visible=True, color="0.7")
        _mark(axes, words, canvas.look.font_size)
    ticks = MaxNLocator(4, integer=True)
    canvas.figure.colorbar(image, ax=panels, label="Words of a unit", ticks=ticks)


def marked_pairs(
    source: pd.DataFrame, target: pd.DataFrame, pairs: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The two sides of the commonest seed pairs, no source unit or target word twice."""
    pairs = pairs.join(source, "source", how="inner")
    pairs = pairs.join(target.add_suffix("_target"), "target", how="inner")
    rarer = pairs[["frequency", "frequency_target"]].min(axis=1)
    pairs = pairs.loc[rarer.sort_values(ascending=False, kind="stable").index]
    pairs = pairs.drop_duplicates(["row", "column"]).drop_duplicates("target")[:_MARKED_PAIRS]
    return source.loc[pairs["source"]], target.loc[pairs["target"]]


def _hits(words: pd.DataFrame, rows: int, columns: int) -> Array:
    units = words["row"] * columns + words["column"]
    return np.bincount(units, minlength=rows * columns).reshape(rows, columns)


def _mark(axes: Axes, words: pd.DataFrame, font_size: float) -> None:
    """Numbers the words' units, and lists the words below the map."""
    words = words.assign(number=[str(n + 1) for n in range(len(words))])
    box = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": COLOURS[1]}
    for (row, column), numbers in words.groupby(["row", "column"])["number"]:
        label = ",".join(numbers)
        axes.text(column, row, label, ha="center", va="center", size=0.7 * font_size, bbox=box)
    names = [
        f"{number}\N{NO-BREAK SPACE}{plain(text[:_LONGEST_WORD])}"
        for number, text in zip(words["number"], words["text"], strict=True)
    ]
    axes.set_xlabel(textwrap.fill(", ".join(names), 46), size=0.8 * font_size)
