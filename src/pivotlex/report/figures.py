"""Draws a figure by its kind."""

from collections.abc import Iterable, Mapping
from typing import Any

import matplotlib

from pivotlex.report.canvas import Canvas, style
from pivotlex.report.results import Results, maker
from pivotlex.settings.evaluation import Figures


def draw_figure(inputs: Any, paths: Iterable[str], settings: Mapping[str, Any]) -> None:
    look = Figures.model_validate(settings["look"])
    with matplotlib.rc_context(style(look)):
        canvas = Canvas(look)
        results = Results(inputs, dict(settings["lists"]))
        maker(settings["kind"])(canvas, results, **settings["options"])
        canvas.save(paths, settings["data_name"])
