"""Steps: the jobs of a study, each named after its inputs and settings."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from pivotlex.corpus.memos import checksum
from pivotlex.settings.base import digest
from pivotlex.settings.locations import BUNDLE

Inputs = Mapping[str, str | list[str]]
VERSION = version("pivotlex")


@dataclass(frozen=True)
class Step:
    inputs: Inputs
    settings: dict[str, Any]
    user_files: list[str]


@dataclass
class Steps:
    """Tells each rule its inputs and settings, from the wildcard `key`."""

    output: str
    _steps: dict[tuple[str, str], Step] = field(default_factory=dict)

    @property
    def work(self) -> str:
        return f"{self.output}/work"

    def add(self, rule: str, key: str, inputs: Inputs, **settings: object) -> None:
        """Registers a job whose output has a fixed, public name."""
        paths = [p for v in inputs.values() for p in ([v] if isinstance(v, str) else v)]
        # Snakemake notices a newer file, but not an older one put in its place.
        given = [path for path in paths if self._is_users(path)]
        checksums = {path: checksum(Path(path)) for path in given}
        plain = to_jsonable_python(settings | {"version": VERSION, "checksums": checksums})
        # Snakemake takes braces for a wildcard, so only a checksum watches such a file.
        hidden = {path for path in given if "{" in path}
        shown = {
            name: value if isinstance(value, str) else [p for p in value if p not in hidden]
            for name, value in inputs.items()
        }
        self._steps[rule, key] = Step(shown, plain, given)

    def _is_users(self, path: str) -> bool:
        ours = [f"{self.output}/{name}/" for name in ("work", "lexicons", "sweeps", "model")]
        return not path.startswith(tuple(ours))

    def intermediate(self, rule: str, label: str, inputs: Inputs, **settings: object) -> str:
        """Registers a job and returns its folder, `work/RULE/LABEL-DIGEST`.

        Input paths hold their own digests, so equal folders have equal contents.
        """
        key = f"{label}-{self.digest(inputs, settings)}"
        self.add(rule, key, inputs, **settings)
        return f"{self.work}/{rule}/{key}"

    def digest(self, *values: object) -> str:
        """The same wherever the results and the installation are."""
        text = json.dumps(to_jsonable_python(values), ensure_ascii=False, sort_keys=True)
        for place in (self.work, BUNDLE):
            text = text.replace(json.dumps(f"{place}/", ensure_ascii=False)[1:-1], "")
        return digest(text)

    def user_files(self, but: str = "") -> list[str]:
        """Every file from outside the results that is read, unless only by the rule `but`."""
        steps = (step for (rule, _), step in self._steps.items() if rule != but)
        return sorted({path for step in steps for path in step.user_files})

    def folders(self, *rules: str) -> list[str]:
        """Those of the rules' steps."""
        return [f"{self.work}/{rule}/{key}" for rule in rules for key in sorted(self.of_rule(rule))]

    def of_rule(self, rule: str) -> dict[str, dict[str, Any]]:
        """The settings of its steps, by key."""
        return {key: step.settings for (name, key), step in self._steps.items() if name == rule}

    def folder(self, rule: str) -> str:
        """The output pattern of a rule that makes intermediates."""
        return f"{self.work}/{rule}/{{key}}"

    def log(self, rule: str) -> str:
        return f"{self.output}/logs/{rule}/{{key}}.log"

    def inputs(self, rule: str) -> Callable[[Any], Inputs]:
        return lambda wildcards: self._steps[rule, wildcards.key].inputs

    def settings(self, rule: str) -> Callable[[Any], dict[str, Any]]:
        return lambda wildcards: self._steps[rule, wildcards.key].settings
