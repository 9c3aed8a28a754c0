"""A figure or table, and what a study has to show in one."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from pivotlex.evaluation.runs import Run
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import ALL, TERM_LIST, Evaluation

TERM_METHODS = ("pivot-multiword", "constituent")

Lists = dict[str, list[str]]


@dataclass(frozen=True)
class Exhibit:
    name: str
    kind: str
    """The function in `pivotlex.report` that makes it, as `module.function`."""
    caption: str
    needs: tuple[str, ...] = ()
    """The kinds of score that it reads."""
    directions: Lists = field(default_factory=dict)
    """The directions that it shows, each with the names of the gold lists to show."""
    options: dict[str, Any] = field(default_factory=dict)
    files: Lists = field(default_factory=dict)
    """The files that it reads, by kind. The workflow adds those of `needs`."""


def curves(name: str, kind: str, caption: str, directions: Lists, **options: Any) -> Exhibit:
    """A figure of a metric against rank."""
    caption = f"{caption} Shading is the bootstrap interval."
    return Exhibit(name, f"score_figures.{kind}", caption, ("scores",), directions, options)


@dataclass(frozen=True)
class SweepRuns:
    """The runs of one method that change the same settings."""

    method: str
    settings: tuple[str, ...]
    runs: list[Run]

    @property
    def directions(self) -> list[Direction]:
        return list(dict.fromkeys(run.direction for run in self.runs))

    @property
    def varied(self) -> tuple[str, ...]:
        """The settings that are not the same in all the runs; all, if there is one variant."""
        values = {name: {str(run.variant[name]) for run in self.runs} for name in self.settings}
        return tuple(name for name in self.settings if len(values[name]) > 1) or self.settings


@dataclass(frozen=True)
class Scope:
    """What a study has to show."""

    runs: list[Run]
    """Those that have a gold list."""
    all_runs: list[Run]
    lists: dict[Direction, list[str]]
    has_corpora: bool
    with_contexts: set[Direction]
    chapters: tuple[int, ...]
    evaluation: Evaluation = field(default_factory=Evaluation)

    @property
    def bands(self) -> list[str]:
        """The frequency bands, the highest first."""
        lowest = self.evaluation.bands
        return sorted(lowest, key=lowest.__getitem__, reverse=True) or [ALL]

    def sweeps(self) -> list[SweepRuns]:
        runs = defaultdict(list)
        for run in self.runs:
            if run.variant:
                runs[run.method, tuple(sorted(run.variant))].append(run)
        return [SweepRuns(*key, each) for key, each in runs.items()]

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
