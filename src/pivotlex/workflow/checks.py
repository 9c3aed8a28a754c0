"""Finds faults in a study's inputs before any long step starts."""

from collections.abc import Iterable
from pathlib import Path

from pivotlex.corpus.sources import path_of
from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.study import Study
from pivotlex.workflow.preparation import plan_lists
from pivotlex.workflow.steps import Steps
from pivotlex.workflow.word_lists import given_lists


def plan_list_check(study: Study, steps: Steps, direction: Direction) -> list[str]:
    """Registers a step that reads the direction's word lists, if it has any."""
    seed = given_lists(study, study.seed, direction)
    gold = given_lists(study, [*study.gold, *study.evaluation.second_dictionary], direction)
    if not (seed or gold or study.reviewed or study.term_lists):
        return []
    inputs = {"word_lists": plan_lists(steps, [*seed, *gold, *study.reviewed, *study.term_lists])}
    settings = {"direction": direction, "seed": seed, "gold": gold}
    settings |= {"reviewed": study.reviewed, "term_lists": study.term_lists}
    return [steps.intermediate("check_word_lists", str(direction), inputs, **settings)]


def refuse_overwriting(study: Study, output: str, targets: Iterable[str]) -> None:
    """Snakemake deletes a result before making it again, even one that is an input too."""
    written = {Path(path).resolve() for path in (output, *targets)}
    for *_, source in study.inputs():
        if not source.is_remote and path_of(source).resolve() in written:
            raise InputError(
                f"{source.address} is an input, but this build writes there too: "
                "copy it elsewhere, or choose another folder for the results"
            )
