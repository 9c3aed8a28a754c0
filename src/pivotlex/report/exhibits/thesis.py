"""The figures and tables of chapters 3 and 6 of the thesis (Seo 2015), and of its claims."""

from collections import defaultdict
from collections.abc import Iterator

from pivotlex.report.exhibits.scope import TERM_METHODS, Exhibit, Lists, Scope, curves
from pivotlex.settings.codes import Direction

WORD_METHOD = "pivot-context"
# The thesis draws each metric twice, for its two language pairs; this is the first figure's number.
CURVE_NUMBERS = {"accuracy": 5, "mrr": 7, "precision": 9, "recall": 11, "rated-recall": 13}
# The thesis's claims that a method beats a baseline: the chapter, the two, and on what.
_CLAIMS = (
    (4, "extended-pivot", WORD_METHOD, "word"),
    (5, "som", "context", "word"),
    (6, "constituent", "pivot-multiword", "term"),
)
_TABLE_CAPTIONS = {
    "corpora": "The cleaned corpora, with words and types counted by white space.",
    "tagged-corpora": "The corpora after tagging: content words, as lemmas.",
    "units": "Distinct content words and multi-word terms in each corpus.",
    "gold": "The gold lists: queries, and translations per query, by frequency band.",
    "gold-terms": "Terms in the gold list, and those that the corpora attest along with a "
    "translation.",
    "errors": "Errors: terms with no right translation at any rank.",
    "error-frequencies": "For the errors, the corpus frequencies of the source, the first answer "
    "and the right translation.",
    "shared-contexts": "For the errors, how many of its ten strongest pivot words the right "
    "translation shares with the source and with the first answer.",
    "error-types": "Errors by type. I: a second dictionary accepts a candidate. II: the first "
    "answer shares a strong pivot word with the right translation. III: a candidate is a "
    "constituent of the right translation.",
}


def figures(scope: Scope) -> Iterator[Exhibit]:
    for offset, pair in pairs(scope.directions(WORD_METHOD)) if 3 in scope.chapters else ():
        for metric, number in CURVE_NUMBERS.items():
            yield Exhibit(
                f"figure-3.{number + offset}-{metric}-{pair[0]}",
                "score_figures.bands",
                f"The {metric} of ``{WORD_METHOD}`` on words at each rank, by the source word's "
                "frequency band. *n* counts each band's queries, and shading is the bootstrap "
                "interval.",
                ("scores",),
                scope.one_list(pair, False),
                {"method": WORD_METHOD, "metric": metric},
            )
    for offset, pair in pairs(scope.directions(*TERM_METHODS)) if 6 in scope.chapters else ():
        yield curves(
            f"figure-6.{2 + offset}-terms-{pair[0]}",
            "terms",
            "Accuracy on multi-word terms at each rank: whole terms alone (``pivot-multiword``) "
            "against terms with their constituents (``constituent``).",
            scope.one_list(pair, True),
            methods=TERM_METHODS,
        )
    if 6 in scope.chapters and (lists := scope.one_list(scope.analysed(), True)):
        yield Exhibit(
            "figure-6.4-context-size",
            "query_figures.context_size",
            "Each source term's frequency, and the number of pivot words that are positively "
            "associated with it.",
            ("context_sizes",),
            lists,
        )


def tables(scope: Scope) -> Iterator[Exhibit]:
    if 3 in scope.chapters and scope.has_corpora:
        yield _table("3.1", "corpora", "statistics", {})
        yield _table("3.3", "tagged-corpora", "statistics", {})
    if 3 in scope.chapters and scope.runs:
        yield _table("3.2", "gold", "queries", scope.every_list(list(scope.lists)))
    if 6 in scope.chapters and (lists := scope.one_list(scope.directions(*TERM_METHODS), True)):
        if scope.has_corpora:
            yield _table("6.2", "units", "statistics", {})
        yield _table("6.3", "gold-terms", "queries", lists)
        yield from _error_tables(scope)
    yield from _claims(scope)


def _claims(scope: Scope) -> Iterator[Exhibit]:
    claims = [
        (method, baseline, kind)
        for chapter, method, baseline, kind in _CLAIMS
        if chapter in scope.chapters and scope.directions(method) and scope.directions(baseline)
    ]
    if claims:
        yield Exhibit(
            "claims",
            "overview.claims",
            "The lead in accuracy of each method of the thesis over its baseline, with a bootstrap "
            "interval and a paired randomisation test. ``all`` pools the queries.",
            ("outcomes",),
            scope.every_list(list(scope.lists)),
            {"claims": claims, "evaluation": scope.evaluation},
        )


def _error_tables(scope: Scope) -> Iterator[Exhibit]:
    if lists := scope.one_list(scope.analysed(), True):
        for number, name in ((4, "errors"), (7, "shared-contexts"), (8, "error-types")):
            yield _table(f"6.{number}", name, "errors", lists)
    for offset, pair in pairs(scope.analysed()):
        lists = scope.one_list(pair, True)
        yield _table(f"6.{5 + offset}", "error-frequencies", "errors", lists, f"-{pair[0]}")


def _table(number: str, name: str, needs: str, lists: Lists, suffix: str = "") -> Exhibit:
    module = "error_tables" if needs == "errors" else "tables"
    kind = f"{module}.{name.replace('-', '_')}"
    return Exhibit(f"table-{number}-{name}{suffix}", kind, _TABLE_CAPTIONS[name], (needs,), lists)


def pairs(directions: list[Direction]) -> list[tuple[int, list[Direction]]]:
    """The directions by language pair. Pairs after the first share the thesis's second number."""
    groups = defaultdict(list)
    for direction in directions:
        groups[frozenset(direction)].append(direction)
    return [(min(index, 1), pair) for index, pair in enumerate(groups.values())]


def numbered(directions: list[Direction]) -> list[tuple[int, Direction]]:
    """Each direction with its place among the thesis's four: there and back, for two pairs."""
    return [
        (2 * offset + place, direction)
        for offset, pair in pairs(directions)
        for place, direction in enumerate(pair)
    ]
