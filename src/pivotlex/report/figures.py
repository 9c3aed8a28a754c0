"""Draws a figure by its kind."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import matplotlib

from pivotlex.report import query_figures, score_figures
from pivotlex.report.canvas import Canvas, style
from pivotlex.report.results import Results
from pivotlex.settings.evaluation import Figures

FIGURES: dict[str, Callable[..., None]] = {
    "bands": score_figures.bands,
    "terms": score_figures.terms,
    "sweep": score_figures.sweep,
    "methods": score_figures.methods,
    "precision-coverage": query_figures.precision_coverage,
    "reliability": query_figures.reliability,
    "context-size": query_figures.context_size,
}


def draw_figure(inputs: Any, paths: Iterable[str], settings: Mapping[str, Any]) -> None:
    look = Figures.model_validate(settings["look"])
    with matplotlib.rc_context(style(look)):
        canvas = Canvas(look)
        results = Results(inputs, dict(settings["lists"]))
        FIGURES[settings["kind"]](canvas, results, **settings["options"])
        canvas.save(paths, settings["data_name"])
