"""What every settings class shares."""

import hashlib
import json

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """A frozen model that refuses unknown keys. Attribute docstrings become the config docs."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,  # A job uses few of these classes.
        allow_inf_nan=False,
        hide_input_in_errors=True,  # It may be a URL with a password.
    )


def digest(*values: object) -> str:
    """A short, stable name for settings and other JSON-like values."""
    text = json.dumps(values, sort_keys=True, default=lambda model: model.model_dump(mode="json"))
    return hashlib.sha256(text.encode()).hexdigest()[:12]
