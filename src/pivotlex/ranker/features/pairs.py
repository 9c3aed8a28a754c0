"""Candidate pairs, and their features."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.vectors.sparse import pair_products, per_value, values_at

Features = Mapping[str, Array]


@dataclass(frozen=True)
class Pairs:
    """Sources and targets by their rows in the profiles, sorted by source."""

    sources: Array
    targets: Array

    @classmethod
    def of(cls, matrix: csr_array, rows: Array) -> "Pairs":
        matrix.sort_indices()
        return cls(per_value(matrix, rows), matrix.indices)

    def dot(self, left: csr_array, right: csr_array) -> Array:
        return pair_products(left, right, self.sources, self.targets)

    def at(self, matrix: csr_array) -> Array:
        return values_at(matrix, self.sources, self.targets)

    @cached_property
    def starts(self) -> Array:
        return np.flatnonzero(np.diff(self.sources, prepend=-1))

    def best_of_source(self, values: Array) -> Array:
        sizes = np.diff(self.starts, append=len(values))
        return np.repeat(np.maximum.reduceat(values, self.starts), sizes)

    def relative(self, values: Array) -> Array:
        return np.asarray(values / (self.best_of_source(values) + np.float32(1e-12)))


class LazyFeatures(Mapping[str, Array]):
    """Computes a feature only when a model asks for it. A definition may use other features."""

    def __init__(self, definitions: Mapping[str, Callable[[Features, Pairs], Array]], pairs: Pairs):
        self._definitions, self._pairs, self._values = definitions, pairs, dict[str, Array]()

    def __getitem__(self, name: str) -> Array:
        if name not in self._values:
            self._values[name] = self._definitions[name](self, self._pairs)
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self._definitions

    def __iter__(self) -> Iterator[str]:
        return iter(self._definitions)

    def __len__(self) -> int:
        return len(self._definitions)
