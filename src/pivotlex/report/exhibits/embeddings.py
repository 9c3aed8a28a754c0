"""The figures and tables of the slides and of the bootstrapping paper."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from pivotlex.evaluation.runs import Run
from pivotlex.report.exhibits.scope import Exhibit, Scope

_SHUFFLE, _BOOTSTRAP = "shuffle-skipgram", "bootstrap"
_BASELINES = {4: "procrustes", 5: "lexical-table"}  # by the number of the paper's figure
_COUNTED = "Only pairs whose source is a query count."
_ITERATION_FIGURES = (
    ("bootstrap-6-size", False, "The size of the dictionary after each iteration; 0 is the seed."),
    ("bootstrap-7-growth", True, "The pairs that each iteration adds to the dictionary."),
)


def figures(scope: Scope) -> Iterator[Exhibit]:
    shuffled = [run for run in scope.all_runs if run.method == _SHUFFLE]
    for direction in dict.fromkeys(run.direction for run in shuffled):
        runs = [run for run in shuffled if run.direction == direction]
        titles = [", ".join(f"{k}={v}" for k, v in r.variant.items()) or "default" for r in runs]
        yield Exhibit(
            f"shared-space-{direction}",
            "shared_space.plot",
            f"Common words of the seed lexicon of ``{_SHUFFLE}`` and any examples, each joined to "
            "its first answer, on the first two principal components of these words.",
            options={"titles": titles, "languages": list(direction)},
            files=_details(runs),
        )
    for number, baseline in _BASELINES.items():
        both = set(scope.directions(_BOOTSTRAP)) & set(scope.directions(baseline))
        if runs := [r for r in _own(scope.runs, _BOOTSTRAP, baseline) if r.direction in both]:
            caption = f"The dictionary of ``{_BOOTSTRAP}`` against those of ``{baseline}``."
            yield _scored(f"bootstrap-{number}-{baseline}", "comparison", caption, scope, runs)
    if runs := _own(scope.all_runs, _BOOTSTRAP):
        for name, growth, caption in _ITERATION_FIGURES:
            options = {"runs": _names(runs), "growth": growth}
            yield Exhibit(
                name, "bootstrapping.iterations", caption, options=options, files=_details(runs)
            )


def tables(scope: Scope) -> Iterator[Exhibit]:
    for run in scope.all_runs:
        if run.method == _SHUFFLE:
            yield from _projector_files(run)
    swept = {run.direction for run in scope.runs if run.method == _SHUFFLE and run.variant}
    if directions := [each for each in scope.directions(_SHUFFLE) if each in swept]:
        yield Exhibit(
            "shared-space-variants",
            "shared_space.variants",
            f"Accuracy of the variants of ``{_SHUFFLE}``, all on the queries of the default.",
            ("outcomes",),
            scope.one_list(directions, terms=False),
            {"method": _SHUFFLE},
        )
    if runs := _own(scope.runs, _BOOTSTRAP, *_BASELINES.values()):
        caption = "Each dictionary's size, precision, recall, F1, and queries with a right pair."
        yield _scored("dictionaries", "dictionaries", caption, scope, runs)


def _projector_files(run: Run) -> Iterator[Exhibit]:
    name = f"projector-{run.direction}{PurePath(run.lexicon).stem.removeprefix(_SHUFFLE)}"
    for part, options in (("vectors", {}), ("metadata", {"languages": list(run.direction)})):
        yield Exhibit(
            f"{name}-{part}",
            f"shared_space.projector_{part}",
            f"The {part} of the commonest words of ``{_SHUFFLE}``, for TensorBoard's projector.",
            options=options,
            files=_details([run]),
        )


def _scored(name: str, function: str, caption: str, scope: Scope, runs: list[Run]) -> Exhibit:
    return Exhibit(
        name,
        f"bootstrapping.{function}",
        f"{caption} {_COUNTED}",
        ("outcomes",),
        scope.one_list([run.direction for run in runs], terms=False),
        {"runs": _names(runs)},
        _details(runs),
    )


def _own(runs: Sequence[Run], *methods: str) -> list[Run]:
    """The methods' own lexicons, in the order of the methods."""
    return [run for name in methods for run in runs if run.method == name and not run.variant]


def _names(runs: Sequence[Run]) -> list[tuple[str, str]]:
    return [(str(run.direction), run.method) for run in runs]


def _details(runs: Sequence[Run]) -> dict[str, list[str]]:
    return {"details": [run.details for run in runs]}
