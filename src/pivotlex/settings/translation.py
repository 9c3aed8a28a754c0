"""Settings of the translation systems."""

from pivotlex.settings.base import Settings
from pivotlex.settings.codes import DirectionName


class Translation(Settings):
    directions: list[DirectionName] = []
    """The systems to train, such as `en-ca`."""
