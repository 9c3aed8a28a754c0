import numpy as np
import pytest
from scipy.sparse import csr_array

from pivotlex.vectors.sparse import strongest


@pytest.mark.parametrize("count", [1, 2, 7, 100])
def test_the_strongest_are_those_of_a_stable_sort_however_they_are_stored(count):
    rng = np.random.default_rng(0)
    dense = (rng.integers(-4, 5, (50, 40)) * (rng.random((50, 40)) < rng.random((50, 1)))) / 2
    expected = np.zeros_like(dense)
    for row, values in enumerate(dense):
        best = sorted(np.flatnonzero(values), key=lambda column: -values[column])[:count]
        expected[row, best] = values[best]
    mirrored = csr_array(dense[:, ::-1])
    unsorted = csr_array((mirrored.data, 39 - mirrored.indices, mirrored.indptr), dense.shape)
    assert np.array_equal(strongest(unsorted, count).toarray(), expected)
