"""The look that all figures share."""

import matplotlib
import pytest

from pivotlex.report.canvas import Canvas, style
from pivotlex.settings.evaluation import Figures


@pytest.mark.parametrize("panels", [1, 2])
@pytest.mark.parametrize("label", ["units", "learning rate", "kernel-xgboost, features kernels"])
def test_the_legend_fits_the_figure(panels, label):
    with matplotlib.rc_context(style(Figures())):
        canvas = Canvas(Figures())
        axes = canvas.panels(["title"] * panels, "x", "y")[0]
        for value in (0.01, 0.05, 0.1, 0.2, 0.5):
            axes.plot([0, 1], label=f"{label} {value}")
        canvas.legend()
        (legend,) = canvas.figure.legends
        assert legend.get_window_extent().width <= canvas.figure.bbox.width
