"""Self-organising maps (Kohonen 1982) of sparse vectors, trained online.

An input x moves its winner, the unit nearest to it, and the units around that one:

    w ← w + η h (x − w)                    (Seo 2015, equation 2.3)

Done as written, that touches every weight. Here a unit's weights are a scale times a stored
vector, so shrinking them changes one number, and ‖w‖² is kept up to date beside them. The winner
has the least ‖w‖² − 2 w·x. So an update reads and writes only the dimensions that x has.
"""

from dataclasses import dataclass
from math import isqrt

import numpy as np
from numpy.random import Generator
from scipy.sparse import csr_array

from pivotlex.compiled import Array, kernel
from pivotlex.progress import progress
from pivotlex.vectors.sparse import Parts, parts

UNTAUGHT = -1
# Below this, a scale is multiplied into its stored vector, which would otherwise overflow.
_LEAST_SCALE = 1e-20
# Smaller weights become zero, since arithmetic on denormal numbers is slow.
_LEAST_WEIGHT = 1e-25


def grid(units: int) -> tuple[int, int]:
    """The rows and columns of the squarest rectangle with that many units."""
    rows = next(rows for rows in range(isqrt(units), 0, -1) if units % rows == 0)
    return rows, units // rows


def gaussian(width: int, sigma: float) -> Array:
    """The neighbourhood h: a square of odd width, with 1 for the winner in its middle."""
    steps = np.arange(width) - width // 2
    return np.asarray(np.exp(-(steps[:, None] ** 2 + steps**2) / (2 * sigma**2)))


@dataclass(frozen=True)
class Map:
    weights: Array
    """Dimensions × units, the units row by row."""
    columns: int

    @classmethod
    def at_random(cls, units: int, dimensions: int, random: Generator) -> "Map":
        """Weights so small that every unit starts near the origin."""
        return cls(random.random((dimensions, units), np.float32) / dimensions, grid(units)[1])

    def project(self, vectors: csr_array) -> Array:
        """SOM vectors: each input's dot product with every unit's weights."""
        return np.asarray(vectors @ self.weights, np.float32)

    def winners(self, vectors: csr_array) -> Array:
        """Each input's nearest unit."""
        distances = np.square(self.weights).sum(axis=0) - 2 * self.project(vectors)
        return np.asarray(distances.argmin(axis=1))

    def trained(
        self, vectors: csr_array, taught: Array, rates: Array, epochs: int, random: Generator
    ) -> "Map":
        """Each epoch shows every vector once, in a new order.

        `taught` has each one's fixed winner, or `UNTAUGHT` to let units compete. `rates` is η h.
        """
        inputs, stored = parts(vectors), self.weights.copy()
        scales = np.ones(stored.shape[1])
        squares = np.square(stored).sum(axis=0, dtype=np.float64)
        for _ in progress(range(epochs), "Training a map", epochs):
            order = random.permutation(len(taught))
            _epoch(inputs, order, taught, rates, self.columns, stored, scales, squares)
        return Map(stored * scales.astype(np.float32), self.columns)


@kernel
def _epoch(
    inputs: Parts,
    order: Array,
    taught: Array,
    rates: Array,
    columns: int,
    stored: Array,
    scales: Array,
    squares: Array,
) -> None:
    (indptr, all_features, all_values), units, reach = inputs, len(scales), len(rates) // 2
    dots, steps = np.empty(units, np.float32), np.empty(rates.size, np.float32)
    moved = np.empty(rates.size, np.uint32)
    for word in order:
        start, end = indptr[word], indptr[word + 1]
        features, values = all_features[start:end], all_values[start:end]
        length = np.square(values).sum()
        _dots(features, values, stored, dots)
        winner = _nearest_unit(dots, scales, squares) if taught[word] == UNTAUGHT else taught[word]
        row, column, count = winner // columns, winner % columns, 0
        for y in range(max(row - reach, 0), min(row + reach + 1, units // columns)):
            for x in range(max(column - reach, 0), min(column + reach + 1, columns)):
                unit, rate = y * columns + x, rates[y - row + reach, x - column + reach]
                left, dot = 1 - rate, scales[unit] * dots[unit]
                squares[unit] = left**2 * squares[unit] + 2 * left * rate * dot + rate**2 * length
                scales[unit] *= left
                if scales[unit] < _LEAST_SCALE:
                    _fold_scale(stored[:, unit], scales[unit])
                    scales[unit] = 1
                moved[count], steps[count] = unit, rate / scales[unit]
                count += 1
        for place in range(len(features)):
            weights, value = stored[features[place]], values[place]
            for near in range(count):
                weights[moved[near]] += steps[near] * value


@kernel
def _dots(features: Array, values: Array, stored: Array, dots: Array) -> None:
    dots[:] = 0
    for place in range(len(features)):
        weights, value = stored[features[place]], values[place]
        for unit in range(len(dots)):
            dots[unit] += value * weights[unit]


@kernel
def _nearest_unit(dots: Array, scales: Array, squares: Array) -> int:
    winner, least = 0, np.inf
    for unit in range(len(dots)):
        distance = squares[unit] - 2 * scales[unit] * dots[unit]
        if distance < least:
            winner, least = unit, distance
    return winner


@kernel
def _fold_scale(weights: Array, scale: float) -> None:
    for dimension in range(len(weights)):
        weight = weights[dimension] * scale
        weights[dimension] = weight if weight > _LEAST_WEIGHT else 0
