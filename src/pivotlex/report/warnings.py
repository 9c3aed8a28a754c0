"""Warnings are saved in the folder of the step that gave them, so that a rerun repeats them."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

_FILE = "warnings.txt"


def save_warnings(warnings: Iterable[str], folder: Path) -> None:
    (folder / _FILE).write_text("\n".join(warnings), "utf-8", "replace")


class Warnings(NamedTuple):
    planned: list[str]
    folders: list[str]
    """Those of the steps that read the user's files."""

    def read(self) -> list[str]:
        files = filter(Path.exists, (Path(folder, _FILE) for folder in self.folders))
        saved = {line for file in files for line in file.read_text("utf-8").splitlines()}
        return [*self.planned, *sorted(saved)]
