"""The figures and tables of Yu and Zhang (2022)."""

from collections.abc import Iterator

from pivotlex.evaluation.runs import Run
from pivotlex.report.exhibits.scope import Exhibit, Scope

METHODS = ("kernel-xgboost", "knrm", "term-cosine")


def figures(scope: Scope) -> Iterator[Exhibit]:
    for number, direction in enumerate(scope.directions(*METHODS)):
        yield Exhibit(
            # The paper draws one for each of its two language pairs.
            f"terminology-figure-{8 + min(number, 1)}-precision-{direction}",
            "term_figures.precision",
            "P@N: the share of queries with a right translation among the first N. Shading is "
            "the bootstrap interval, and a dashed line is a variant from a sweep.",
            ("scores",),
            scope.every_list([direction]),
            {"methods": METHODS},
        )
    for run in _shown_runs(scope):
        yield Exhibit(
            f"terminology-figures-6-7-lengths-{run.direction}",
            "term_figures.lengths",
            "Terms by their length in words, prepositions and articles included; and those that "
            "the paper's cut would keep, whose domain relevance and consensus are both above 0.",
            options={"languages": list(run.direction)},
            files={"details": [run.details]},
        )


def tables(scope: Scope) -> Iterator[Exhibit]:
    for run in _shown_runs(scope):
        is_scored = run in scope.runs
        yield Exhibit(
            f"terminology-table-1-alignments-{run.direction}",
            "term_tables.alignments",
            f"The five best targets by ``{run.method}`` for the multi-word terms of the highest "
            "termhood. With a gold list the terms are its queries, and the label is 1 for its "
            "translations.",
            ("queries",) if is_scored else (),
            scope.every_list([run.direction] if is_scored else []),
            files={"lexicon": [run.lexicon]},
        )


def _shown_runs(scope: Scope) -> list[Run]:
    """For each direction, the lexicon of the first of `METHODS` that the study runs."""
    own = [run for run in scope.all_runs if run.method in METHODS and not run.variant]
    own.sort(key=lambda run: METHODS.index(run.method), reverse=True)
    return list({run.direction: run for run in own}.values())
