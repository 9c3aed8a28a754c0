"""Makes a study's paths absolute, so that it runs from any working directory."""

from pathlib import Path
from typing import Any, TypeVar

from pivotlex.settings.base import Settings
from pivotlex.settings.study import INNER_STUDIES, read_study

AnySettings = TypeVar("AnySettings", bound=Settings)
_PATH_FIELDS = ("path", "model", "stanza_models")


def with_absolute_paths(settings: AnySettings) -> AnySettings:
    def resolve(name: str, value: Any) -> Any:
        if isinstance(value, Settings):
            return with_absolute_paths(value)
        if isinstance(value, dict) and name in INNER_STUDIES:
            return with_absolute_paths(read_study(value)).model_dump(
                mode="json", exclude_unset=True
            )
        if name == "datasets":
            return {key: resolve("training", item) for key, item in value.items()}
        if isinstance(value, dict) and name == "variants":
            return {key: resolve(key.rpartition(".")[2], item) for key, item in value.items()}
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
