"""The translation table: every unit with its scores, found by the hash of its source side."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array

FEATURES = (
    "forward",
    "backward",
    "lexical forward",
    "lexical backward",
    "rarity",
    "genuine target",
)


class Table(NamedTuple):
    sources: Array
    """The hashes, sorted."""
    offsets: Array
    """Where each source's rows start."""
    target_starts: Array
    """A place in the corpus where the row's target stands."""
    target_sizes: Array
    features: Array
    reordering: Array
    """The log probabilities of the three orientations before the unit, then of those after it."""
    tuples: Array
    """The row's word in the language of tuples, or -1."""

    def save(self, folder: Path) -> None:
        for name, array in self._asdict().items():
            np.save(folder / f"{name}.npy", array)

    @classmethod
    def load(cls, folder: Path) -> "Table":
        return cls(*(np.load(folder / f"{name}.npy", mmap_mode="r") for name in cls._fields))

    def find(self, hashes: Array) -> Array:
        """Each hash's place in `sources`, or -1."""
        places = np.searchsorted(self.sources, hashes)
        is_found = places < len(self.sources)
        is_found[is_found] = self.sources[places[is_found]] == hashes[is_found]
        return np.where(is_found, places, -1)
