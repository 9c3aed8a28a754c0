"""Finds faults in a study's inputs before any long step starts."""

import logging
from collections.abc import Iterable
from pathlib import Path

from pivotlex.corpus.sources import files_of, path_of
from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.study import Study
from pivotlex.workflow.preparation import plan_lists
from pivotlex.workflow.steps import Steps
from pivotlex.workflow.word_lists import given_lists


def plan_list_check(study: Study, steps: Steps, direction: Direction) -> list[str]:
    """Registers a step that reads the direction's dictionaries, if it has any."""
    seed = given_lists(study, study.seed, direction)
    gold = given_lists(study, [*study.gold, *study.evaluation.second_dictionary], direction)
    if not seed and not gold:
        return []
    inputs = {"word_lists": plan_lists(steps, [*seed, *gold])}
    settings = {"direction": direction, "seed": seed, "gold": gold}
    return [steps.intermediate("check_word_lists", str(direction), inputs, **settings)]


def refuse_overwriting(study: Study, output: str, targets: Iterable[str]) -> None:
    """Snakemake deletes a result before making it again, even one that is an input too."""
    written = {Path(path).resolve() for path in (output, *targets)}
    lists = (*study.gold, *study.evaluation.second_dictionary, *study.seed, *study.dictionaries)
    texts = (*study.corpora, *study.texts, *study.background, *study.vectors)
    for source in (*texts, *lists, *study.reviewed, *study.term_lists):
        if not source.is_remote and path_of(source).resolve() in written:
            raise InputError(
                f"{source.address} is an input, but this build writes there too: "
                "copy it elsewhere, or choose another folder for the results"
            )


def warn_of_unused(study: Study, steps: Steps) -> None:
    """A file that does not exist is an error even so."""
    read = set(steps.user_files())
    for source in (*study.texts, *study.background, *study.dictionaries, *study.vectors):
        if not source.is_remote and read.isdisjoint(map(str, files_of(source))):
            message = "pivotlex: warning: %s is not used by %s, given the other inputs"
            logging.getLogger(__name__).warning(message, source.address, ", ".join(study.methods))
