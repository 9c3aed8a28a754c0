"""Settings as users write them: YAML files and KEY=VALUE."""

from pathlib import Path
from typing import Any

import yaml

from pivotlex.errors import InputError


def read_config(path: Path) -> dict[str, Any]:
    values = _parse(path.read_bytes(), str(path)) or {}
    if not isinstance(values, dict):
        raise InputError(f"{path} must hold settings, as in `entries: {{top_k: 5}}`")
    return values


def parse_assignment(text: str) -> dict[str, Any]:
    """`a.b=1` is `{a: {b: 1}}`."""
    key, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"--set {text} needs a value, as in entries.top_k=5")
    return nested(key, _parse(value, f"--set {text}"))


def nested(key: str, value: Any) -> dict[str, Any]:
    for name in reversed(key.strip().split(".")):
        value = {name.replace("-", "_"): value}
    return dict(value)


def _parse(text: str | bytes, name: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise InputError(f"{name} is not valid YAML: {' '.join(str(error).split())}") from None
