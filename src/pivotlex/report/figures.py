"""Draws a figure by its kind."""

from collections.abc import Iterable
from pathlib import Path

import matplotlib

from pivotlex.report.canvas import Canvas, style
from pivotlex.report.exhibits.scope import Exhibit
from pivotlex.report.results import Results, maker
from pivotlex.settings.evaluation import Figures


def draw_figure(figure: Exhibit, look: Figures, data_name: str, paths: Iterable[Path]) -> None:
    with matplotlib.rc_context(style(look)):
        canvas = Canvas(look)
        maker(figure.kind)(canvas, Results(figure.files, figure.directions), **figure.options)
        canvas.save(paths, data_name)
