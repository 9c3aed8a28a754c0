"""The phrase table: phrase pairs or tuples with their scores, indexed by their source side."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array

FEATURES = {
    "forward": 0.5,
    "backward": 0.5,
    "lexical forward": 0.2,
    "lexical backward": 0.2,
    "inverse count": -0.3,
    "human target": 0.3,
}
"""Each score's name, and the weight that tuning starts from."""


class PhraseTable(NamedTuple):
    sources: Array
    """The sorted hashes of the source phrases."""
    offsets: Array
    """Where each source's rows start."""
    target_starts: Array
    """A place in the corpus where the row's target stands."""
    target_sizes: Array
    features: Array
    reordering: Array
    """The log probabilities of the three orientations before the phrase, then those after it."""
    tuples: Array
    """The row's id in the n-gram model over tuples, or -1."""

    def save(self, folder: Path) -> None:
        for name, array in self._asdict().items():
            np.save(folder / f"{name}.npy", array)

    @classmethod
    def load(cls, folder: Path) -> "PhraseTable":
        return cls(*(np.load(folder / f"{name}.npy", mmap_mode="r") for name in cls._fields))

    def find(self, hashes: Array) -> Array:
        """Each hash's place in `sources`, or -1."""
        places = np.searchsorted(self.sources, hashes)
        is_found = places < len(self.sources)
        is_found[is_found] = self.sources[places[is_found]] == hashes[is_found]
        return np.where(is_found, places, -1)
