"""Build a lexicon from Python, look words up in it, and translate text."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError
from pivotlex.lookup.answers import Answer
from pivotlex.lookup.index import Index
from pivotlex.report.closing import closing_lines
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.study import read_study
from pivotlex.workflow.launcher import launch
from pivotlex.workflow.provenance import record_path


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
    from pivotlex.translation.text.pairs import GLOSSARY
    from pivotlex.workflow.translating import input_folder, planned_systems, remove_piped_text

    study, results = read_study(config), Path(output, "translations")
    settings = study.translation
    if not settings.directions:
        raise InputError("the config names no `translation.directions`, such as [en-ca]")
    if settings.glossary:  # A fault in it should not wait for the training.
        read_glossary(settings.glossary, settings.directions[0])
    remove_piped_text(Path(output))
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
    return [folder / f"{name}.txt" for name in planned_systems(study, Path(output)).strategies()]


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
    from pivotlex.workflow.translating import glossary_folders, planned_systems

    planned = planned_systems(read_study(config), Path(output))
    terms = next((GlossaryEntries.load(Path(folder)) for folder in glossary_folders(planned)), None)
    threads, reranking = cores or processors(), planned.settings.cascade
    return {
        name: translate_lines(lines, [*map(System, planned.chain(name))], threads, reranking, terms)
        for name in planned.strategies()
    }


def open_lexicon(folder: Path | str, direction: str | None = None) -> Index:
    """A build's lexicon, for many look-ups. The direction is needed if there are several."""
    return Index.of(folder, direction)


def lookup(folder: Path | str, word: str, direction: str | None = None, top_k: int = 5) -> Answer:
    """A word's translations by sense, or why it has none."""
    with open_lexicon(folder, direction) as index:
        return index.look_up(word, top_k)
