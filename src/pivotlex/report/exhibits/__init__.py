"""Which figures and tables a study has: those of any study, and those of each paper."""

from pivotlex.report.exhibits import comparable, embeddings, extension, general, terminology, thesis
from pivotlex.report.exhibits.scope import Exhibit, Scope

_MODULES = (general, thesis, extension, comparable, embeddings, terminology)


def figures(scope: Scope) -> list[Exhibit]:
    return [figure for module in _MODULES for figure in module.figures(scope)]


def tables(scope: Scope) -> dict[str, Exhibit]:
    """By their paths among the results."""
    found = {
        f"tables/{each.name}.tsv": each for module in _MODULES for each in module.tables(scope)
    }
    caption = (
        "Every score of the study: one row for each lexicon, gold list, subset of the queries, "
        "metric and rank, with its bootstrap interval and the signature of its settings."
    )
    lists = scope.every_list(list(scope.lists))
    scores = Exhibit("scores", "tables.scores", caption, ("scores",), lists)
    return {"scores.tsv": scores} | found if scope.runs else found
