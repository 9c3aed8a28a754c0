"""The figures and tables of chapter 5 of the thesis: the methods for comparable text."""

from collections.abc import Iterator

from pivotlex.evaluation.study import variant_name
from pivotlex.report.exhibits.scope import Exhibit, Scope, SweepRuns, curves
from pivotlex.report.exhibits.thesis import numbered
from pivotlex.settings.codes import Direction

METHODS = ("context", "extended-context", "iterative-context", "som")
_SOM_SWEEPS: dict[tuple[str, ...], int] = {("learning_rate",): 5, ("units",): 6, ("epochs",): 7}
_COVERAGE = "seed_coverage"
_TEXT_TABLES = {
    "5.1-texts": ("texts", "The comparable texts, in content words that get entries."),
    "5.2-nouns": ("nouns", "The content words of the comparable texts, and the nouns among them."),
    "5.3-seeds": (
        "seeds",
        "The commonest source words that make up each share of the text, and how many of them "
        "the seed translates. No evaluated word is in the seed.",
    ),
}


def shows(scope: Scope, sweep: SweepRuns) -> bool:
    """Whether a figure of this chapter draws the sweep."""
    return sweep in _som_sweeps(scope) or sweep in _coverage_sweeps(scope)


def figures(scope: Scope) -> Iterator[Exhibit]:
    for sweep in _som_sweeps(scope):
        yield _som_figure(scope, sweep)
    swept = [direction for sweep in _coverage_sweeps(scope) for direction in sweep.directions]
    for offset, direction in numbered(list(scope.lists)):
        if direction in swept:
            yield _coverage_figure(scope, 8 + 3 * offset, direction)
    for run in scope.all_runs if 5 in scope.chapters else ():
        if run.method == "som" and not run.variant:
            yield Exhibit(
                f"maps-{run.direction}",
                "map_figures.maps",
                "The two maps of ``som``, shaded by how many of the commonest words each unit "
                "wins. Numbers mark common pairs of the seed, each word at its nearest unit: "
                "where the teaching worked, a number is at the same place on both maps.",
                options={"direction": str(run.direction)},
                files={"details": [run.details]},
            )


def tables(scope: Scope) -> Iterator[Exhibit]:
    own = [run for run in scope.runs if run.method in METHODS and not run.variant]
    if not own or 5 not in scope.chapters:
        return
    # These methods share their text, seed and queries, so only the first is read.
    runs = [run for run in own if run.method == own[0].method]
    lists = scope.one_list([run.direction for run in runs], False)
    files = {"details": [run.details for run in runs]}
    for name, (function, caption) in _TEXT_TABLES.items():
        yield Exhibit(f"table-{name}", f"text_tables.{function}", caption, (), lists, files=files)
    caption = "The words on which the methods for comparable text are scored, by band."
    options = {"method": own[0].method}
    yield Exhibit(
        "table-5.4-test-words", "tables.scored_words", caption, ("outcomes",), lists, options
    )


def _som_sweeps(scope: Scope) -> list[SweepRuns]:
    """For each figure, the first sweep that varies its setting alone."""
    sweeps = [s for s in scope.sweeps() if s.method == "som" and s.varied in _SOM_SWEEPS]
    return list({s.varied: s for s in reversed(sweeps)}.values()) if 5 in scope.chapters else []


def _coverage_sweeps(scope: Scope) -> list[SweepRuns]:
    sweeps = scope.sweeps() if 5 in scope.chapters else []
    return [s for s in sweeps if s.method in METHODS and s.settings == (_COVERAGE,)]


def _som_figure(scope: Scope, sweep: SweepRuns) -> Exhibit:
    (setting,), band = sweep.varied, scope.bands[0]
    values = {variant_name(run.variant): run.variant[setting] for run in sweep.runs}
    words = setting.replace("_", " ")
    return curves(
        f"figure-5.{_SOM_SWEEPS[sweep.varied]}-{setting.replace('_', '-')}",
        "word_curves",
        f"Accuracy of ``som`` at each rank for each value of ``{setting}``, on words of the "
        "highest frequency band.",
        scope.one_list(sweep.directions, False),
        metric="accuracy",
        panels=[(band, {"direction": str(d), "band": band}) for d in sweep.directions],
        lines=[(f"{words} {v}", {"method": "som", "variant": name}) for name, v in values.items()],
    )


def _coverage_figure(scope: Scope, first: int, direction: Direction) -> Exhibit:
    """The thesis has three figures a direction, which are the panels of this one."""
    sweeps = [sweep for sweep in _coverage_sweeps(scope) if direction in sweep.directions]
    runs = [run for sweep in sweeps for run in sweep.runs if run.direction == direction]
    shares = {variant_name(run.variant): run.variant[_COVERAGE] for run in runs}
    words = {"direction": str(direction), "band": scope.bands[0]}
    return curves(
        f"figure-5.{first}-5.{first + 2}-seeds-{direction}",
        "word_curves",
        "Accuracy at each rank on words of the highest frequency band, with the seed cut to the "
        "commonest words that make up each share of the source text.",
        scope.one_list([direction], False),
        metric="accuracy",
        panels=[(f"coverage {share}", words | {"variant": name}) for name, share in shares.items()],
        lines=[(sweep.method, {"method": sweep.method}) for sweep in sweeps],
    )
