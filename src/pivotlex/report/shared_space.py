"""The bilingual space of `shuffle-skipgram`: a plot, the projector's files, and its variants."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from pivotlex.compiled import Array
from pivotlex.report.canvas import Canvas, plain, series
from pivotlex.report.results import Results, select

_LABEL_LETTERS = 30
_DIGITS = 4


def plot(canvas: Canvas, results: Results, titles: Sequence[str], languages: Sequence[str]) -> None:
    """Slides 29–32: a panel for each folder of `details`."""
    tables = results.details("plotted")
    rows = max(map(len, tables)) // 2 + 2
    panels = canvas.panels(titles, "First component", "Second component", bars=rows)
    canvas.figure.set_figwidth(1.4 * canvas.figure.get_figwidth())
    for axes, pairs in zip(panels, tables, strict=True):
        vectors = np.stack([*pairs["source_vector"], *pairs["target_vector"]])
        points = principal_plane(vectors).reshape(2, len(pairs), 2)
        axes.plot(points[..., 0], points[..., 1], color="0.4", linewidth=0.8)
        for index, (code, own) in enumerate(zip(languages, points, strict=True)):
            axes.plot(*own.T, linestyle="", label=code, **series(index))
        labels = pairs["source"] + " – " + pairs["target"]
        _label_in_margin(axes, points.mean(axis=0), labels.tolist())
        axes.grid(False)
    canvas.legend()


def principal_plane(vectors: Array) -> Array:
    """Each vector's coordinates on the first two principal components."""
    centred = vectors - vectors.mean(axis=0)
    axes = np.linalg.svd(centred, full_matrices=False)[2][:2]
    return np.pad(centred @ axes.T, ((0, 0), (0, 2 - len(axes))))


def _label_in_margin(axes: Axes, points: Array, labels: Sequence[str]) -> None:
    """Evenly spaced in the order of their heights, so that no two labels overlap."""
    for place, index in enumerate(np.argsort(points[:, 1], kind="stable")):
        label = labels[index]
        axes.annotate(
            plain(label if len(label) <= _LABEL_LETTERS else f"{label[:_LABEL_LETTERS]}…"),
            points[index],
            (1.04, (place + 0.5) / len(points)),
            textcoords="axes fraction",
            fontsize="small",
            va="center",
            arrowprops={"arrowstyle": "-", "color": "0.85", "linewidth": 0.5, "relpos": (0, 0.5)},
            zorder=1,
        )


def projector_vectors(results: Results) -> pd.DataFrame:
    """Its columns have no names, since the projector takes no header here."""
    return pd.DataFrame(np.stack(results.details("space")[0]["vector"].tolist()).round(_DIGITS))


def projector_metadata(results: Results, languages: Sequence[str]) -> pd.DataFrame:
    space = results.details("space")[0]
    language = np.array(languages)[space["side"]]
    return pd.DataFrame({"word": space["text"], "language": language, "count": space["frequency"]})


def variants(results: Results, method: str) -> pd.DataFrame:
    """Accuracy on the queries of the method's own lexicon. A variant that splits words otherwise
    attests other queries, and those that it lacks count as wrong here.
    """
    rows = []
    for direction, outcomes in results.table("outcomes", method=method).groupby("direction"):
        queries = select(outcomes, variant="")["source"]
        for variant, own in outcomes.groupby("variant"):
            ranks = own.loc[own["source"].isin(queries), "rank"]
            right = {f"top_{k}": ranks.between(1, k).sum() / max(len(queries), 1) for k in (1, 5)}
            labels = {"direction": direction, "variant": variant or "default"}
            rows.append(labels | {"queries": len(queries)} | right)
    columns = ["direction", "variant", "queries", "top_1", "top_5"]
    return pd.DataFrame(rows, columns=columns).round(3)
