"""Gives the rules' wildcard `digest` its value.

An intermediate's digest covers the inputs and params that its own rule names. The inputs' paths
hold their digests in turn, so methods, sweeps and later calls share whatever is equal. Snakemake
cannot work out such a wildcard from a target, so a rule asks for another's output by `output_of`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from pivotlex.corpus.connections import Connections
from pivotlex.settings.base import digest
from pivotlex.settings.locations import BUNDLE
from pivotlex.settings.study import Study

_WILDCARD = re.compile(r"\{(\w+)\}")
# A job passes these on to the jobs before it, beside the wildcards that they have in common.
_CONTEXT = ("study", "connections", "route")


class Wildcards(SimpleNamespace):
    """A job's wildcards, typed, with its `study` and anything else that it was asked for with."""

    def __or__(self, changes: Mapping[str, Any]) -> "Wildcards":
        if changes.get("study", self.study) is not self.study:
            changes = {"connections": Connections(changes["study"]), **changes}
        return Wildcards(**(vars(self) | dict(changes)))


@dataclass(frozen=True)
class PlannedJob:
    wildcards: Wildcards
    input: dict[str, Any]
    params: dict[str, Any]
    output: list[str]


class Graph:
    def __init__(self, study: Study, results: Path) -> None:
        self.results = results
        self.defaults = Wildcards(study=study, connections=Connections(study), part="segments")
        self.jobs: dict[str, dict[str, PlannedJob]] = defaultdict(dict)
        """By rule and first output."""
        self._outputs: set[str] = set()
        self._planned: dict[tuple[str, Connections, str], PlannedJob] = {}

    def output_of(self, output: Any, **changes: Any) -> Callable[[Wildcards], Any]:
        """`resolve` as an input function."""
        return lambda wildcards: self.resolve(output, wildcards, **changes)

    def resolve(self, output: Any, wildcards: Wildcards | None = None, **changes: Any) -> Any:
        """The path of a rule's output, or what an input function gives, for these wildcards.

        A change is a value or a function of the wildcards. A list of values gives a list of paths.
        """
        variants, is_list = [wildcards or self.defaults], False
        for name, change in changes.items():
            values = [(each, _value(change, each)) for each in variants]
            is_list |= any(isinstance(value, list) for _, value in values)
            variants = [each | {name: one} for each, value in values for one in as_list(value)]
        found = [
            output(each) if callable(output) else self._path(output, each, changes)
            for each in variants
        ]
        return [path for paths in found for path in as_list(paths)] if is_list else found[0]

    def _path(self, output: Any, parent: Wildcards, changes: Mapping[str, Any]) -> str:
        names = {*_WILDCARD.findall(output), *_CONTEXT, *changes} - {"digest"}
        own = {name: value for name, value in sorted(vars(parent).items()) if name in names}
        values = {name: own[name] for name in own if name not in ("study", "connections")}
        key = output.rule.name, parent.connections, repr(values)
        if key not in self._planned:
            self._planned[key] = self._plan(output.rule, self.defaults | own)
        return fill(output, vars(self._planned[key].wildcards))

    def _plan(self, rule: Any, wildcards: Wildcards) -> PlannedJob:
        inputs, params = (
            {name: _value(item, wildcards) for name, item in (named[1] if named else {}).items()}
            for named in (rule.ruleinfo.input, rule.ruleinfo.params)
        )
        text = repr((inputs, params))
        for place in (self.results / "work", BUNDLE):  # Moving these must change no digest.
            text = text.replace(repr(f"{place}/")[1:-1], "")
        wildcards.digest = digest(text)
        paths = [fill(path, vars(wildcards)) for path in rule.output]
        self._outputs.update(paths)
        return self.jobs[rule.name].setdefault(
            paths[0], PlannedJob(wildcards, inputs, params, paths)
        )

    def job(self, rule: Any, wildcards: Any) -> PlannedJob:
        """From Snakemake's own wildcards."""
        return self.jobs[rule.name][fill(rule.output[0], dict(wildcards.items()))]

    def user_files(self, job: PlannedJob) -> list[str]:
        """The job's inputs that no rule makes."""
        paths = (path for value in job.input.values() for path in as_list(value))
        return [path for path in paths if path not in self._outputs]

    def bind(self, rule: Any) -> None:
        """Lets Snakemake call the rule's functions with `Wildcards` in place of its own."""

        def bound(function: Callable[[Wildcards], Any], is_input: bool) -> Callable[[Any], Any]:
            def call(wildcards: Any) -> Any:
                path = fill(rule.output[0], dict(wildcards.items()))
                if path not in self.jobs[rule.name]:
                    # A missing input makes Snakemake take the file as it is, or report this.
                    return f"{path} is not among this study's files: add it to the config"
                value = function(self.job(rule, wildcards).wildcards)
                # Snakemake takes braces for a wildcard, so such a path is left out. The param
                # `checksums` still notices a change to the file.
                is_paths = is_input and isinstance(value, list)
                return [path for path in value if "{" not in path] if is_paths else value

            return call

        for items in (rule.input, rule.params):
            for name, item in items.items():
                if callable(item):
                    setattr(items, name, bound(item, items is rule.input))


def fill(pattern: str, values: Mapping[str, Any]) -> str:
    """A tuple, such as a pair of languages, is written with hyphens."""

    def text(found: re.Match[str]) -> str:
        value = values[found[1]]
        return "-".join(value) if isinstance(value, tuple) else str(value)

    return re.sub(r"\{(\w+)(?:,(?:[^{}]|\{\d+\})*)?\}", text, pattern)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _value(item: Any, wildcards: Wildcards) -> Any:
    return item(wildcards) if callable(item) else item
