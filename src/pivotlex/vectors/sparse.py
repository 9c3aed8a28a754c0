"""Small operations on sparse matrices whose rows are vectors."""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, kernel

Parts = tuple[Array, Array, Array]


def parts(matrix: csr_array) -> Parts:
    """The arrays that a kernel takes, always of the same types so that it compiles once.

    Unsigned indices spare it the check for negative ones.
    """
    return (
        matrix.indptr.astype(np.int64, copy=False),
        matrix.indices.astype(np.int32, copy=False).view(np.uint32),
        matrix.data.astype(np.float32, copy=False),
    )


def with_values(matrix: csr_array, values: Array) -> csr_array:
    return csr_array((values.astype(np.float32), matrix.indices, matrix.indptr), matrix.shape)


def per_value(matrix: csr_array, row_values: Array) -> Array:
    """Repeats a number a row for each value stored in the row."""
    return np.repeat(row_values, np.diff(matrix.indptr))


def divide_rows(matrix: csr_array, divisors: Array) -> csr_array:
    return with_values(matrix, matrix.data / per_value(matrix, np.maximum(divisors, 1e-20)))


def distributions(matrix: csr_array, smoothing: float = 0.0) -> csr_array:
    """Rows that sum to one, or to less for rows that are small beside `smoothing`."""
    return divide_rows(matrix, matrix.sum(axis=1) + smoothing)


def unit_rows(matrix: csr_array) -> csr_array:
    return divide_rows(matrix, np.sqrt(with_values(matrix, matrix.data**2).sum(axis=1)))


def from_cells(rows: Array, columns: Array, values: Array, shape: tuple[int, int]) -> csr_array:
    """Values given for the same cell add up."""
    places = (rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False))
    return csr_array((values.astype(np.float32, copy=False), places), shape)


def grouping(groups: Array, count: int) -> csr_array:
    """`matrix @ grouping` adds up the columns of each group, and drops those of group -1."""
    members = np.flatnonzero(groups >= 0)
    return from_cells(members, groups[members], np.ones(len(members)), (len(groups), count))


def keep(matrix: csr_array, kept: Array) -> csr_array:
    """The stored values for which `kept` holds."""
    places = np.flatnonzero(kept)
    indptr = np.searchsorted(places, matrix.indptr).astype(matrix.indptr.dtype)
    return csr_array((matrix.data[places], matrix.indices[places], indptr), matrix.shape)


def keep_rows(matrix: csr_array, kept: Array) -> csr_array:
    """Empties the other rows."""
    return keep(matrix, per_value(matrix, kept))


def strongest(matrix: csr_array, count: int) -> csr_array:
    """Each row's `count` greatest values; of equal ones, those in the first columns."""
    matrix.sort_indices()
    return keep(matrix, _is_strongest(parts(matrix), count))


@kernel
def _is_strongest(matrix: Parts, count: int) -> Array:
    indptr, _, values = matrix
    kept = np.ones(len(values), np.bool_)
    for row in range(len(indptr) - 1):
        start, end = indptr[row], indptr[row + 1]
        if end - start > count:
            least = np.partition(values[start:end], end - start - count)[end - start - count]
            ties = count - (values[start:end] > least).sum()
            for place in range(start, end):
                ties -= values[place] == least
                kept[place] = values[place] > least or (values[place] == least and ties >= 0)
    return kept


def pair_products(left: csr_array, right: csr_array, rows: Array, others: Array) -> Array:
    """The dot product of `left[rows[n]]` and `right[others[n]]`; quickest with `rows` sorted."""
    return _pair_products(parts(left), parts(right), rows, others, left.shape[1])


@kernel
def _pair_products(left: Parts, right: Parts, rows: Array, others: Array, width: int) -> Array:
    (left_ptr, left_columns, left_values), (right_ptr, right_columns, right_values) = left, right
    dense, products = np.zeros(width, np.float32), np.empty(len(rows), np.float32)
    for pair in range(len(rows)):
        row, other = rows[pair], others[pair]
        if pair == 0 or rows[pair - 1] != row:
            for place in range(left_ptr[row], left_ptr[row + 1]):
                dense[left_columns[place]] = left_values[place]
        total = np.float32(0)
        for place in range(np.uint64(right_ptr[other]), np.uint64(right_ptr[other + 1])):
            total += dense[right_columns[place]] * right_values[place]
        products[pair] = total
        if pair + 1 == len(rows) or rows[pair + 1] != row:
            for place in range(left_ptr[row], left_ptr[row + 1]):
                dense[left_columns[place]] = 0
    return products


def row_best(matrix: csr_array) -> tuple[Array, Array]:
    """The column and the size of each row's greatest value; -1 and 0 for an empty row."""
    best = strongest(matrix, 1)
    filled = np.diff(best.indptr) > 0
    columns, values = np.full(len(filled), -1), np.zeros(len(filled), np.float32)
    columns[filled], values[filled] = best.indices, best.data
    return columns, values


def values_at(matrix: csr_array, rows: Array, columns: Array) -> Array:
    if matrix.nnz == 0 or len(rows) == 0:
        return np.zeros(len(rows), np.float32)
    return np.asarray(matrix[rows, columns], np.float32)
