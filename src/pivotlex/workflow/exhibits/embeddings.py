"""The figures and tables of the slides and of the bootstrapping paper."""

from collections.abc import Iterator

from pivotlex.workflow.exhibits.scope import Exhibit, Scope


def figures(scope: Scope) -> Iterator[Exhibit]:
    yield from ()


def tables(scope: Scope) -> Iterator[Exhibit]:
    yield from ()
