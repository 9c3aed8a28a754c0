"""Counts the sentence pairs in which each unit occurs with each pivot word."""

from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from pivotlex.terms.units import Units
from pivotlex.vectors.counts import Cooccurrence, incidence


def count_contexts(own: Path, pivot: Path, threads: int) -> Cooccurrence:
    """From two folders of units. Rows and columns are distinct keys.

    Single pivot words suffice to connect two languages.
    """
    return Cooccurrence.count(_incidence(own, terms=True), _incidence(pivot, terms=False), threads)


def _incidence(folder: Path, *, terms: bool) -> csr_array:
    units = Units.load(folder)
    numbers, keys = units.table["key"].factorize()
    numbers = np.where((units.table["words"] == 1) | terms, numbers, -1).astype(np.int32)
    return incidence(numbers[units.unit], units.occurrence_offsets(), len(keys))
