"""Build a lexicon from Python, look words up in it, and translate text."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError
from pivotlex.lookup.answers import Answer
from pivotlex.lookup.index import Index
from pivotlex.report.closing import closing_lines
from pivotlex.settings.locations import BUILD_HOME
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.study import read_study
from pivotlex.workflow.launcher import launch
from pivotlex.workflow.provenance import record_path, trained_systems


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


def summary(config: Mapping[str, Any], output: Path | str) -> list[str]:
    """The closing lines of the finished build of this config: counts, scores, paths, warnings."""
    return list(closing_lines(record_path(with_absolute_paths(read_study(config)), output)))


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
    from pivotlex.translation.glossary.enforcement import read_glossary
    from pivotlex.translation.route import input_folder
    from pivotlex.translation.text.pairs import GLOSSARY

    study, results = read_study(config), Path(output, "translations")
    settings = study.translation
    if not settings.directions:
        raise InputError("the config names no `translation.directions`, such as [en-ca]")
    if settings.glossary:  # Report its errors before the training starts.
        read_glossary(settings.glossary, settings.directions[0])
    _remove_piped_text(Path(output))
    launch(study, output, cores, profile, show)
    if not settings.glossary:
        (results / str(settings.directions[0]) / GLOSSARY).unlink(missing_ok=True)
    if not settings.input:
        return []
    folder = results / str(settings.directions[0]) / input_folder(settings.input)
    if not settings.reference:  # Earlier scores are not those of this translation.
        (folder / "scores.tsv").unlink(missing_ok=True)
        if not (settings.tests or settings.deal_messages):
            (results / "scores.tsv").unlink(missing_ok=True)
    return [folder / f"{name}.txt" for name in trained_systems(study, output)]


def _remove_piped_text(output: Path) -> None:
    """Version 0.2.0 kept piped text, with copies and translations among its intermediates."""
    if (output / BUILD_HOME / "input").is_dir():
        for folder in ("work/read_input", "work/translate_text", f"{BUILD_HOME}/input"):
            shutil.rmtree(output / folder, ignore_errors=True)


def translate_in_memory(
    config: Mapping[str, Any], output: Path | str, lines: Sequence[str], *, cores: int | None = None
) -> dict[str, list[str]]:
    """Each strategy's translation, by the systems that `translate` trained for the same config.

    Neither the lines nor their translations are written anywhere.
    """
    from pivotlex.translation.decoding.system import System
    from pivotlex.translation.glossary.marking import GlossaryEntries
    from pivotlex.translation.translator import translate_lines
    from pivotlex.workflow.resources import processors

    study = read_study(config)
    settings, threads = study.translation, cores or processors()
    folder = Path(output, "translations", str(settings.directions[0]))
    terms = GlossaryEntries.load(folder) if settings.glossary else None
    return {
        strategy: translate_lines(lines, [*map(System, chain)], threads, settings.cascade, terms)
        for strategy, chain in trained_systems(study, output).items()
    }


def open_lexicon(folder: Path | str, direction: str | None = None) -> Index:
    """A build's lexicon, for many look-ups. The direction is needed if there are several."""
    return Index.of(folder, direction)


def lookup(folder: Path | str, word: str, direction: str | None = None, top_k: int = 5) -> Answer:
    """A word's translations by sense, or why it has none."""
    with open_lexicon(folder, direction) as index:
        return index.look_up(word, top_k)
