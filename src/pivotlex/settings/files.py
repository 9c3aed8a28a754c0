"""Settings as users write them: YAML files and KEY=VALUE."""

from pathlib import Path
from typing import Any

import yaml

from pivotlex.errors import InputError


class _Loader(yaml.SafeLoader):
    """Refuses a repeated key, of which YAML readers silently keep the last."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key, _ in node.value:
            if str(key.value) in seen:
                line = key.start_mark.line + 1
                raise yaml.YAMLError(f"line {line} repeats the key `{key.value}`. Join the two")
            seen.add(str(key.value))
        return node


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
        return yaml.load(text, _Loader)
    except yaml.YAMLError as error:
        raise InputError(f"{name} is not valid YAML: {' '.join(str(error).split())}") from None
