"""Frees a study from the folder that it was written in."""

from pathlib import Path
from typing import Any, TypeVar

from pivotlex.settings.base import Settings

Model = TypeVar("Model", bound=Settings)
_PATH_FIELDS = ("path", "model", "stanza_models")


def with_absolute_paths(settings: Model) -> Model:
    def resolve(name: str, value: Any) -> Any:
        if isinstance(value, Settings):
            return with_absolute_paths(value)
        if type(value) in (list, tuple):
            return type(value)(resolve(name, item) for item in value)
        # An encoder is a folder or a model's name.
        if value and (name in _PATH_FIELDS or (name == "encoder" and Path(value).is_dir())):
            return str(Path(value).expanduser().absolute())
        return value

    given = settings.model_fields_set
    return settings.model_copy(
        update={name: resolve(name, getattr(settings, name)) for name in given}
    )
