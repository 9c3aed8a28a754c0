"""Passes the passwords and tokens of a config's URLs in the environment, so no file has them."""

import os
from typing import Any

from pivotlex.settings.base import digest
from pivotlex.settings.corpora import without_secrets


def move_secrets(config: Any) -> dict[str, str]:
    """Takes them out of the config, and returns the environment variables that hold them."""
    variables: dict[str, str] = {}
    for key, value in config.items() if isinstance(config, dict) else enumerate(config):
        if isinstance(value, dict | list):
            variables |= move_secrets(value)
        elif isinstance(value, str) and (public := without_secrets(value)) != value:
            config[key], variables[_variable(public)] = public, value
    return variables


def with_secrets(url: str) -> str:
    return os.environ.get(_variable(url), url)


def _variable(url: str) -> str:
    return f"PIVOTLEX_URL_{digest(url)}"
