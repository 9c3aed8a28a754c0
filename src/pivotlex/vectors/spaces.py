"""Two languages' embeddings, addressed by the rows of their vocabularies."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.vectors.csls import csls_neighbours, mutual_ranks
from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.sparse import from_cells, keep


@dataclass(frozen=True)
class Space:
    rows: Array
    """The entries that have a vector, the commonest first."""
    vectors: Array
    size: int
    """The number of all entries."""

    def take(self, places: Array | slice) -> "Space":
        return Space(self.rows[places], self.vectors[places], self.size)

    def places(self, rows: Array) -> Array:
        """Where each entry's vector is, or -1."""
        places = np.full(self.size, -1)
        places[self.rows] = np.arange(len(self.rows))
        return np.asarray(places[rows])

    def with_pairs(self, pairs: csr_array) -> Array:
        """The entries whose row of `pairs` is not empty, the commonest first."""
        return np.asarray(self.rows[np.diff(pairs.indptr)[self.rows] > 0])


class Neighbours(NamedTuple):
    """Source entries × target entries."""

    scores: csr_array
    """Each source's nearest targets."""
    mutual_ranks: csr_array
    """The least k at which the two are among each other's k nearest."""

    def mutual(self, k: int) -> csr_array:
        """Mutual k-NN: 1 for each pair."""
        return keep(self.mutual_ranks, self.mutual_ranks.data <= k).sign()


@dataclass(frozen=True)
class Spaces:
    source: Space
    target: Space
    neighbourhood: int
    """The number of neighbours in CSLS's hubness, or 0 for the cosine."""
    threads: int

    def among(self, sources: Array | slice, targets: Array | slice) -> "Spaces":
        """The same spaces with only the selected vectors."""
        return replace(self, source=self.source.take(sources), target=self.target.take(targets))

    def anchors(self, pairs: csr_array) -> tuple[Array, Array]:
        """The two vectors of each pair that has them, from which a map is learned."""
        rows, columns = pairs.nonzero()
        sources, targets = self.source.places(rows), self.target.places(columns)
        found = (sources >= 0) & (targets >= 0)
        if not found.any():
            raise InputError(
                "no pair of the seed has a vector for both its words: give more text or a larger "
                "seed, or check that the `vectors` files hold dictionary forms"
            )
        return self.source.vectors[sources[found]], self.target.vectors[targets[found]]

    def mapped(self, matrix: Array) -> "Spaces":
        """With the sources carried into the targets' space."""
        vectors = unit_length(self.source.vectors @ matrix)
        return replace(self, source=replace(self.source, vectors=vectors))

    def neighbours(self, k: int) -> Neighbours:
        source, target = self.source, self.target
        forward, backward = csls_neighbours(
            source.vectors, target.vectors, k, self.neighbourhood, self.threads
        )
        cells = np.repeat(source.rows, forward.words.shape[1]), target.rows[forward.words.ravel()]
        scores, ranks = (
            from_cells(*cells, values.ravel(), (source.size, target.size))
            for values in (forward.scores, mutual_ranks(forward, backward))
        )
        return Neighbours(scores, keep(ranks, ranks.data > 0))
