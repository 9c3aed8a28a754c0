"""Which figures and tables a study has. A new one is a line here and a function in `report`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pivotlex.lexicon.confidence import CALIBRATED_METHOD
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import TERM_LIST
from pivotlex.workflow.runs import Run

WORD_METHOD = "pivot-context"
TERM_METHODS = ("pivot-multiword", "constituent")
# The thesis draws each metric twice, for its two language pairs; this is the first figure's number.
CURVE_NUMBERS = {"accuracy": 5, "mrr": 7, "precision": 9, "recall": 11, "rated-recall": 13}

Lists = dict[str, list[str]]


@dataclass(frozen=True)
class Exhibit:
    name: str
    kind: str
    """Names the function that makes it, and its caption."""
    needs: tuple[str, ...]
    """The kinds of result that it reads."""
    directions: Lists = field(default_factory=dict)
    """The directions that it shows, each with the names of the gold lists to show."""
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def recipe(self) -> dict[str, Any]:
        # Pairs, because the order matters and a dictionary's digest would ignore it.
        return {"kind": self.kind, "lists": list(self.directions.items()), "options": self.options}


@dataclass(frozen=True)
class Scope:
    """What a study has to show."""

    runs: list[Run]
    lists: dict[Direction, list[str]]
    has_corpora: bool
    with_contexts: set[Direction]
    chapters: tuple[int, ...]

    def directions(self, *methods: str) -> list[Direction]:
        """Where any of the methods has a scored lexicon of its own."""
        own = (run for run in self.runs if run.method in methods and not run.variant)
        return list(dict.fromkeys(run.direction for run in own))

    def every_list(self, directions: list[Direction]) -> Lists:
        return {str(direction): self.lists[direction] for direction in directions}

    def one_list(self, directions: list[Direction], terms: bool) -> Lists:
        """Each direction's first list of terms, or of words; failing that, its first list."""
        return {
            direction: [min(names, key=lambda name: (name == TERM_LIST) != terms)]
            for direction, names in self.every_list(directions).items()
        }

    def analysed(self) -> list[Direction]:
        return [each for each in self.directions(*TERM_METHODS) if each in self.with_contexts]


def figures_of(scope: Scope) -> Iterator[Exhibit]:
    if scope.runs:
        yield Exhibit("methods", "methods", ("scores",), scope.every_list(list(scope.lists)))
    if lists := scope.every_list(scope.directions(CALIBRATED_METHOD)):
        for kind in ("precision-coverage", "reliability"):
            yield Exhibit(kind, kind, ("outcomes",), lists, {"method": CALIBRATED_METHOD})
    yield from _sweeps(scope)
    if 3 in scope.chapters:
        for offset, pair in _pairs(scope.directions(WORD_METHOD)):
            for metric, number in CURVE_NUMBERS.items():
                name = f"figure-3.{number + offset}-{metric}-{pair[0]}"
                options = {"method": WORD_METHOD, "metric": metric}
                yield Exhibit(name, "bands", ("scores",), scope.one_list(pair, False), options)
    if 6 in scope.chapters:
        for offset, pair in _pairs(scope.directions(*TERM_METHODS)):
            name, lists = f"figure-6.{2 + offset}-terms-{pair[0]}", scope.one_list(pair, True)
            yield Exhibit(name, "terms", ("scores",), lists, {"methods": TERM_METHODS})
        if lists := scope.one_list(scope.analysed(), True):
            yield Exhibit("figure-6.4-context-size", "context-size", ("context_sizes",), lists)


def tables_of(scope: Scope) -> Iterator[Exhibit]:
    if lists := scope.every_list(scope.directions(CALIBRATED_METHOD)):
        options = {"method": CALIBRATED_METHOD}
        yield Exhibit("thresholds", "thresholds", ("outcomes",), lists, options)
    if 3 in scope.chapters and scope.has_corpora:
        yield Exhibit("table-3.1-corpora", "corpora", ("statistics",))
        yield Exhibit("table-3.3-tagged-corpora", "tagged-corpora", ("statistics",))
    if 3 in scope.chapters and scope.runs:
        lists = scope.every_list(list(scope.lists))
        yield Exhibit("table-3.2-gold", "gold", ("queries",), lists)
    if 6 in scope.chapters and (lists := scope.one_list(scope.directions(*TERM_METHODS), True)):
        if scope.has_corpora:
            yield Exhibit("table-6.2-units", "units", ("statistics",))
        yield Exhibit("table-6.3-gold-terms", "gold-terms", ("queries",), lists)
        yield from _error_tables(scope)


def _error_tables(scope: Scope) -> Iterator[Exhibit]:
    if lists := scope.one_list(scope.analysed(), True):
        for number, kind in ((4, "errors"), (7, "shared-contexts"), (8, "error-types")):
            yield Exhibit(f"table-6.{number}-{kind}", kind, ("errors",), lists)
    for offset, pair in _pairs(scope.analysed()):
        name = f"table-6.{5 + offset}-error-frequencies-{pair[0]}"
        yield Exhibit(name, "error-frequencies", ("errors",), scope.one_list(pair, True))


def _sweeps(scope: Scope) -> Iterator[Exhibit]:
    """One figure for each method and set of swept settings."""
    sweeps = defaultdict(list)
    for run in scope.runs:
        if run.variant:
            sweeps[run.method, tuple(sorted(run.variant))].append(run.direction)
    for (method, settings), directions in sweeps.items():
        name = "-".join(("sweep", method, *settings))
        if (method, settings) == (WORD_METHOD, ("association",)) and 3 in scope.chapters:
            name = "figure-3.4-association"
        lists = scope.one_list(directions, terms=method in TERM_METHODS)
        kind = "term" if method in TERM_METHODS else "word"
        options = {"method": method, "settings": settings, "kind": kind}
        yield Exhibit(name, "sweep", ("scores",), lists, options)


def _pairs(directions: list[Direction]) -> list[tuple[int, list[Direction]]]:
    """The directions by language pair. Pairs after the first share the thesis's second number."""
    pairs = defaultdict(list)
    for direction in directions:
        pairs[frozenset(direction)].append(direction)
    return [(min(index, 1), pair) for index, pair in enumerate(pairs.values())]
