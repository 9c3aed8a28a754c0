"""Words of one language whose contexts are alike, which the thesis calls synonyms."""

import numpy as np
from scipy.sparse import csr_array, diags_array, eye_array

from pivotlex.compiled import Array
from pivotlex.representations.shared_settings import Extension
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import keep, keep_rows, row_numbers, strongest, unit_rows


def extension(vectors: csr_array, frequency: Array, settings: Extension, threads: int) -> csr_array:
    """Words × words: the weight sim(s, s′) of each neighbour s′ of a word s."""
    allowed = frequency >= settings.min_neighbour_count
    found = nearest(
        vectors, keep_rows(vectors, allowed), settings.neighbours + 1, "cosine", threads
    )
    is_neighbour = (found.indices != row_numbers(found)) & (found.data >= settings.threshold)
    found = strongest(keep(found, is_neighbour), settings.neighbours)
    if settings.include_self:
        return found + eye_array(len(allowed), dtype=np.float32)
    # A word with no neighbour would otherwise have no entry.
    return found + diags_array((np.diff(found.indptr) == 0).astype(np.float32))


def nearest_through(
    weights: csr_array, sources: csr_array, targets: csr_array, k: int, threads: int
) -> csr_array:
    """Each word's `k` best targets by Σ weight(s, s′) × cos(s′, t).

    The sum is linear in the unit vectors of the s′, so it is one dot product with their blend.
    """
    return nearest(weights @ unit_rows(sources), unit_rows(targets), k, "dot", threads)
