"""Build a lexicon from Python, look words up in it, and translate text."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError
from pivotlex.lookup.answers import Answer
from pivotlex.lookup.index import Index
from pivotlex.settings.study import read_study
from pivotlex.workflow.launcher import launch


def build(
    config: Mapping[str, Any],
    output: Path | str,
    *,
    cores: int | None = None,
    profile: str | None = None,
    show: Callable[[str], object] = lambda line: None,
) -> list[Path]:
    """Runs the workflow on a config, and returns the lexicons. `show` is given its progress."""
    study = read_study(config)
    launch(study, output, cores, profile, show)
    return [
        Path(output, "lexicons", str(direction), f"{method}.tsv")
        for direction in study.directions
        for method in dict.fromkeys(study.methods)
    ]


def translate(
    config: Mapping[str, Any],
    output: Path | str,
    *,
    cores: int | None = None,
    profile: str | None = None,
    show: Callable[[str], object] = lambda line: None,
) -> list[Path]:
    """Trains what the config's `translation` lacks, and returns the translations of its `input`.

    There is one file for each strategy, and none without an input.
    """
    from pivotlex.workflow.translating import translations_of_input

    study = read_study(config)
    if not study.translation.directions:
        raise InputError("the config names no `translation.directions`, such as [en-ca]")
    launch(study, output, cores, profile, show)
    return translations_of_input(study, Path(output))


def open_lexicon(folder: Path | str, direction: str | None = None) -> Index:
    """A build's lexicon, for many look-ups. The direction is needed if there are several."""
    return Index.of(folder, direction)


def lookup(folder: Path | str, word: str, direction: str | None = None, top_k: int = 5) -> Answer:
    """A word's translations by sense, or why it has none."""
    with open_lexicon(folder, direction) as index:
        return index.look_up(word, top_k)
