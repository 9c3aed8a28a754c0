"""The figures and tables of any study."""

from collections.abc import Iterator

from pivotlex.lexicon.confidence import CALIBRATED_METHOD
from pivotlex.report.exhibits import comparable
from pivotlex.report.exhibits.scope import TERM_METHODS, Exhibit, Scope

_CONFIDENCE_FIGURES = {
    "precision-coverage": "Precision of the first answers of ``ranked`` as the threshold on its "
    "score falls and more queries are answered.",
    "reliability": "Reliability of the score of ``ranked``: first answers in ten bins by score, "
    "leaving out bins of fewer than ten. On the diagonal, the score is the probability that the "
    "gold list accepts the answer.",
}


def figures(scope: Scope) -> Iterator[Exhibit]:
    if scope.runs:
        caption = (
            "Accuracy of every method on every gold list. Lines are bootstrap intervals. A hollow "
            "mark is significantly below the best at its rank, by a paired randomisation test "
            "with Holm's correction."
        )
        yield _overview(scope, "overview.figure", caption)
    if lists := scope.every_list(scope.directions(CALIBRATED_METHOD)):
        for name, caption in _CONFIDENCE_FIGURES.items():
            kind = f"query_figures.{name.replace('-', '_')}"
            yield Exhibit(name, kind, caption, ("outcomes",), lists, {"method": CALIBRATED_METHOD})
    yield from _sweeps(scope)


def tables(scope: Scope) -> Iterator[Exhibit]:
    if len({run.method for run in scope.runs if not run.variant}) > 1:
        caption = (
            "Each method's accuracy, and its lead over the best on the queries that they share, "
            "with bootstrap intervals and a paired randomisation test."
        )
        yield _overview(scope, "overview.table", caption)
    if lists := scope.every_list(scope.directions(CALIBRATED_METHOD)):
        caption = "Precision and coverage of the first answers whose score reaches each threshold."
        options = {"method": CALIBRATED_METHOD}
        yield Exhibit("thresholds", "tables.thresholds", caption, ("outcomes",), lists, options)


def _overview(scope: Scope, kind: str, caption: str) -> Exhibit:
    lists, options = scope.every_list(list(scope.lists)), {"evaluation": scope.evaluation}
    return Exhibit("methods", kind, caption, ("scores", "outcomes"), lists, options)


def _sweeps(scope: Scope) -> Iterator[Exhibit]:
    """One figure for each method and set of swept settings."""
    for sweep in scope.sweeps():
        if comparable.shows(scope, sweep):
            continue
        method, settings = sweep.method, sweep.settings
        name = "-".join(("sweep", method, *settings))
        if (method, settings) == ("pivot-context", ("association",)) and 3 in scope.chapters:
            name = "figure-3.4-association"
        lists = scope.one_list(sweep.directions, terms=method in TERM_METHODS)
        kind = "term" if method in TERM_METHODS else "word"
        options = {"method": method, "settings": settings, "kind": kind}
        caption = (
            f"Accuracy of ``{method}`` on {kind}s for each value of {' and '.join(settings)}. "
            "Lines are bootstrap intervals."
        )
        yield Exhibit(name, "score_figures.sweep", caption, ("scores",), lists, options)
