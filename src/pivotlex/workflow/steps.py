"""Steps: the jobs of a study, each named after its inputs and settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from pydantic_core import to_jsonable_python

from pivotlex.settings.base import digest

Inputs = Mapping[str, str | list[str]]


@dataclass(frozen=True)
class Step:
    inputs: Inputs
    settings: dict[str, Any]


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
        plain = to_jsonable_python(settings | {"version": version("pivotlex")})
        self._steps[rule, key] = Step(inputs, plain)

    def intermediate(self, rule: str, label: str, inputs: Inputs, **settings: object) -> str:
        """Registers a job and returns its folder, `work/RULE/LABEL-DIGEST`.

        Input paths hold their own digests, so equal folders have equal contents.
        """
        key = f"{label}-{digest(inputs, to_jsonable_python(settings))}"
        self.add(rule, key, inputs, **settings)
        return f"{self.work}/{rule}/{key}"

    def folder(self, rule: str) -> str:
        """The output pattern of a rule that makes intermediates."""
        return f"{self.work}/{rule}/{{key}}"

    def log(self, rule: str) -> str:
        return f"{self.output}/logs/{rule}/{{key}}.log"

    def inputs(self, rule: str) -> Callable[[Any], Inputs]:
        return lambda wildcards: self._steps[rule, wildcards.key].inputs

    def settings(self, rule: str) -> Callable[[Any], dict[str, Any]]:
        return lambda wildcards: self._steps[rule, wildcards.key].settings
