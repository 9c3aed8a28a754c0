"""Warnings are saved in the folder of the step that gave them, so that a rerun repeats them."""

from collections.abc import Iterable
from pathlib import Path

_FILE = "warnings.txt"


def save_warnings(warnings: Iterable[str], folder: Path) -> None:
    (folder / _FILE).write_text("\n".join(warnings), "utf-8", "replace")


def load_warnings(folders: Iterable[str]) -> list[str]:
    files = filter(Path.exists, (Path(folder, _FILE) for folder in folders))
    return sorted({line for file in files for line in file.read_text("utf-8").splitlines()})
