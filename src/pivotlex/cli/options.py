"""What the commands that start the workflow have in common."""

import sys
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError

Strings = list[str] | None


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value}


def config_of(file: Path | None, options: dict[str, Any], changes: Strings) -> dict[str, Any]:
    """`--config`, then the command's options, then each `--set`."""
    from pivotlex.settings.files import parse_assignment, read_config
    from pivotlex.settings.study import merge

    values = merge(read_config(file) if file else {}, given(options))
    keys = [change.partition("=")[0].strip().replace("-", "_") for change in changes or ()]
    if repeated := [key for key in keys if keys.count(key) > 1]:
        raise InputError(f"--set {repeated[0]} is given more than once: give a list as [a, b]")
    for change in changes or ():
        values = merge(values, parse_assignment(change))
    return values


def show(line: str) -> None:
    print(line, file=sys.stderr)
