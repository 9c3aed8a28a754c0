"""The look that all figures share, and how they are saved."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import matplotlib
from anyascii import anyascii
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font

from pivotlex.settings.evaluation import Figures

# Okabe and Ito's colour-blind safe palette. Markers differ too, for print in grey.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "osD^vP"
# It comes with Matplotlib, so every machine draws the same bytes.
FONT = "DejaVu Sans"
_LETTER_WIDTH = 0.56 / 72  # inches per point of font size
_LEGEND_MARK_LETTERS = 7  # the width of an entry's mark and gaps


def style(look: Figures) -> dict[Any, Any]:
    """Starts from Matplotlib's defaults, so that a user's own configuration changes nothing."""
    defaults = {key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"}
    return defaults | {
        "font.family": FONT,
        "font.size": look.font_size,
        "axes.titlesize": "medium",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": "0.9",
        "legend.frameon": False,
        "lines.linewidth": 1.3,
        "lines.markersize": 3.5,
        "pdf.fonttype": 42,
        "savefig.dpi": look.dpi,
    }


def series(index: int) -> dict[str, Any]:
    return {"color": COLOURS[index % len(COLOURS)], "marker": MARKERS[index % len(MARKERS)]}


def arrow(direction: str) -> str:
    return direction.replace("-", " → ")


def plain(text: str) -> str:
    """A user's text as it can be drawn: never as a formula, and romanised beyond the font."""
    glyphs = get_font(findfont(FONT)).get_charmap()
    letters = (char if ord(char) in glyphs else anyascii(char) for char in " ".join(text.split()))
    return "".join(letters).replace("$", r"\$")


@dataclass
class Canvas:
    look: Figures
    figure: Figure = field(default_factory=lambda: Figure(layout="constrained"))

    def panels(self, titles: Sequence[str], x: str, y: str, bars: int = 0) -> list[Axes]:
        """Lettered panels, two abreast. `bars` is how many labelled rows each must fit."""
        columns = min(len(titles), 2)
        rows = -(-len(titles) // columns)
        height = max(self.look.panel_height, (bars * 2 + 6) * self.look.font_size / 72)
        width = self.look.panel_width * (2 if columns == 2 else 1.4)
        self.figure.set_size_inches(width, height * rows + 0.6)
        panels = [self.figure.add_subplot(rows, columns, n + 1) for n in range(len(titles))]
        for index, (axes, title) in enumerate(zip(panels, titles, strict=True)):
            letter = f"({chr(ord('a') + index % 26)}) " if len(titles) > 1 else ""
            axes.set(title=letter + plain(title), xlabel=x, ylabel="" if index % columns else y)
        return panels

    def legend(self) -> None:
        """One legend above all the panels."""
        entries = {
            label: handle
            for axes in self.figure.axes
            for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
        }
        if entries:
            letters = self.figure.get_figwidth() / (self.look.font_size * _LETTER_WIDTH)
            fitting = int(letters / (max(map(len, entries)) + _LEGEND_MARK_LETTERS))
            columns = min(max(fitting, 1), 5 if len(self.figure.axes) > 1 else 3)
            self.figure.legend(entries.values(), entries, loc="outside upper center", ncols=columns)

    def save(self, paths: Iterable[Path], data_name: str) -> None:
        """Names the data, marks empty panels, and writes files that hold no date."""
        for axes in self.figure.axes:
            if not axes.has_data():
                axes.text(0.5, 0.5, "nothing to show", ha="center", transform=axes.transAxes)
        size = 0.8 * self.look.font_size
        letters = int(self.figure.get_figwidth() / (size * _LETTER_WIDTH))
        note = textwrap.fill(f"Data: {plain(data_name)}", letters)
        self.figure.supxlabel(note, x=0.01, ha="left", size=size, color="0.35")
        for path in paths:
            undated = {"CreationDate": None} if path.suffix == ".pdf" else {}
            self.figure.savefig(path, metadata=undated)
