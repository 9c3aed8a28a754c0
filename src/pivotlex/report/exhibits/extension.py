"""The figures and the table of chapter 4 of the thesis: EPCA beside PCA."""

from collections.abc import Iterator

from pivotlex.report.exhibits.scope import Exhibit, Scope, curves
from pivotlex.report.exhibits.thesis import WORD_METHOD, numbered
from pivotlex.settings.codes import Direction

METHOD = "extended-pivot"
# Each metric's first figure. The thesis has rated recall only for its second language pair.
_NUMBERS = {"accuracy": 5, "mrr": 9, "rated-recall": 11}


def figures(scope: Scope) -> Iterator[Exhibit]:
    directions = numbered(scope.directions(METHOD)) if 4 in scope.chapters else []
    for metric, first in _NUMBERS.items():
        for offset, direction in directions:
            if metric != "rated-recall" or offset >= 2:
                yield _figure(scope, f"4.{first + offset}", metric, direction)


def tables(scope: Scope) -> Iterator[Exhibit]:
    if 4 in scope.chapters and (lists := scope.one_list(scope.directions(METHOD), False)):
        caption = f"The words on which ``{METHOD}`` is scored, and their translations, by band."
        options = {"method": METHOD}
        yield Exhibit(
            "table-4.2-test-words", "tables.scored_words", caption, ("outcomes",), lists, options
        )


def _figure(scope: Scope, number: str, metric: str, direction: Direction) -> Exhibit:
    bands = dict.fromkeys([scope.bands[0], scope.bands[-1]])
    return curves(
        f"figure-{number}-{metric}-{direction}",
        "word_curves",
        f"The {metric} of ``{METHOD}`` (EPCA) and ``{WORD_METHOD}`` (PCA) at each rank, on words "
        "of the highest and the lowest frequency band.",
        scope.one_list([direction], False),
        metric=metric,
        panels=[(band, {"direction": str(direction), "band": band}) for band in bands],
        lines=[(name, {"method": name, "variant": ""}) for name in (WORD_METHOD, METHOD)],
    )
