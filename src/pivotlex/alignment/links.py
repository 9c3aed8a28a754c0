"""Links between the words of sentence pairs."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array


class Links(NamedTuple):
    """Every likely link, sentence by sentence. Words are numbered through the whole corpus."""

    left: Array
    right: Array
    forward: Array
    """The probability that the right word comes from the left one."""
    backward: Array
    """The probability that the left word comes from the right one."""
    offsets: Array
    """Where each sentence pair's links start."""

    def flipped(self) -> "Links":
        return Links(self.right, self.left, self.backward, self.forward, self.offsets)

    def save(self, path: Path) -> None:
        np.savez(path, **self._asdict())

    @classmethod
    def load(cls, path: Path) -> "Links":
        with np.load(path) as arrays:
            return cls(**arrays)
