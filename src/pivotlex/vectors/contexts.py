"""Counts the sentence pairs in which each unit meets each pivot word."""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.terms.units import Units, distinct_keys
from pivotlex.vectors.counts import Cooccurrence, incidence


def count_contexts(units: Units, pivot: Units, threads: int) -> Cooccurrence:
    """Rows and columns are distinct keys. Single pivot words suffice to connect two languages."""
    counts = Cooccurrence.count(
        _incidence(units, terms=True), _incidence(pivot, terms=False), threads
    )
    counts.joint.sort_indices()  # once here, rather than in every method
    return counts


def _incidence(units: Units, *, terms: bool) -> csr_array:
    numbers, keys = distinct_keys(units.table)
    numbers = np.where((units.table["words"] == 1) | terms, numbers, -1)
    return incidence(numbers[units.unit], units.occurrence_offsets(), len(keys))
