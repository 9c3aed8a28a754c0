"""Small operations on sparse matrices whose rows are vectors."""

import numpy as np
from scipy.sparse import csr_array, vstack

from pivotlex.compiled import Array, kernel

Parts = tuple[Array, Array, Array]


def parts(matrix: csr_array) -> Parts:
    """The arrays that a kernel takes, always of the same types so that it compiles once.

    Unsigned indices spare it the check for negative ones.
    """
    return (
        matrix.indptr.astype(np.int64, copy=False),
        matrix.indices.astype(np.int32, copy=False).view(np.uint32),
        np.ascontiguousarray(matrix.data, np.float32),
    )


def stacked(blocks: list[csr_array]) -> csr_array:
    """Blocks of rows as one matrix. A single block is not copied."""
    return blocks[0] if len(blocks) == 1 else vstack(blocks, format="csr")


def with_values(matrix: csr_array, values: Array) -> csr_array:
    return csr_array((values.astype(np.float32), matrix.indices, matrix.indptr), matrix.shape)


def per_value(matrix: csr_array, row_values: Array) -> Array:
    """Repeats each row's number in `row_values` for every value stored in that row."""
    return np.repeat(row_values, np.diff(matrix.indptr))


def row_numbers(matrix: csr_array) -> Array:
    """The row of each stored value."""
    return per_value(matrix, np.arange(matrix.shape[0]))


def divide_rows(matrix: csr_array, divisors: Array) -> csr_array:
    return with_values(matrix, matrix.data / per_value(matrix, np.maximum(divisors, 1e-20)))


def distributions(matrix: csr_array, smoothing: float = 0.0) -> csr_array:
    """Divides each row by its sum plus `smoothing`."""
    return divide_rows(matrix, matrix.sum(axis=1) + smoothing)


def column_distributions(matrix: csr_array, smoothing: float = 0.0) -> csr_array:
    return with_values(matrix, matrix.data / (matrix.sum(axis=0) + smoothing)[matrix.indices])


def unit_rows(matrix: csr_array) -> csr_array:
    return divide_rows(matrix, np.sqrt(with_values(matrix, matrix.data**2).sum(axis=1)))


def from_cells(rows: Array, columns: Array, values: Array, shape: tuple[int, int]) -> csr_array:
    """Values given for the same cell add up."""
    places = (rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False))
    return csr_array((values.astype(np.float32, copy=False), places), shape)


def count_cells(rows: Array, columns: Array, shape: tuple[int, int]) -> csr_array:
    """How often each cell is named. A row or column of -1, from a failed look-up, is left out."""
    found = (rows >= 0) & (columns >= 0)
    return from_cells(rows[found], columns[found], np.ones(found.sum()), shape)


def grouping(groups: Array, count: int) -> csr_array:
    """`matrix @ grouping` adds up the columns of each group, and drops those of group -1."""
    return count_cells(np.arange(len(groups)), groups, (len(groups), count))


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
    best = keep(matrix, _is_strongest(parts(matrix), count))
    best.sort_indices()
    return best


@kernel
def _is_strongest(matrix: Parts, count: int) -> Array:
    indptr, columns, values = matrix
    kept, bits = np.ones(len(values), np.bool_), values.view(np.uint32)
    scratch = np.empty(np.diff(indptr).max() if len(values) else 0, np.uint64)
    for row in range(len(indptr) - 1):
        start, end = indptr[row], indptr[row + 1]
        if end - start > count:
            for place in range(start, end):
                scratch[place - start] = _rank(bits[place], columns[place])
            least = _select(scratch, end - start, count)
            for place in range(start, end):
                kept[place] = _rank(bits[place], columns[place]) >= least
    return kept


@kernel
def _rank(bits: np.uint32, column: np.uint32) -> np.uint64:
    """A number that grows with a float, whose bits are given, and falls with its column."""
    flipped = np.uint32(~bits if bits > 2**31 else bits | 2**31)
    return np.uint64(flipped) << np.uint64(32) | np.uint64(np.uint32(~column))


@kernel
def _select(ranks: Array, size: int, count: int) -> np.uint64:
    """The `count`th greatest of the first `size` ranks: a branch-free quickselect."""
    while size > 1:
        a, b, c = ranks[0], ranks[size // 2], ranks[size - 1]
        pivot, greater, filled = max(min(a, b), min(max(a, b), c)), 0, 0
        for place in range(size):
            greater += ranks[place] > pivot
        is_above = greater >= count
        for place in range(size):
            ranks[filled] = rank = ranks[place]
            filled += rank > pivot if is_above else rank < pivot
        size, count = filled, count if is_above else count - (size - filled)
        if count < 1:
            return np.uint64(pivot)
    return np.uint64(ranks[0])


def pair_products(left: csr_array, right: csr_array, rows: Array, others: Array) -> Array:
    """The dot product of `left[rows[n]]` and `right[others[n]]`; quickest with `rows` sorted."""
    return _pair_products(parts(left), parts(right), rows, others, left.shape[1])


@kernel
def _pair_products(left: Parts, right: Parts, rows: Array, others: Array, width: int) -> Array:
    (left_ptr, left_columns, left_values), (right_ptr, right_columns, right_values) = left, right
    dense, products = np.zeros(width, np.float32), np.empty(len(rows), np.float32)
    start = 0
    while start < len(rows):
        row, end = rows[start], start + 1
        while end < len(rows) and rows[end] == row:
            end += 1
        if left_ptr[row] == left_ptr[row + 1]:
            products[start:end], start = 0, end
            continue
        # Touching all the right rows first lets their cache misses overlap, which halves the time.
        for pair in range(start, end):
            first, stop = np.uint64(right_ptr[others[pair]]), np.uint64(right_ptr[others[pair] + 1])
            if first < stop:
                middle, last = (first + stop) >> np.uint64(1), stop - np.uint64(1)
                columns = right_columns[first] + right_columns[middle] + right_columns[last]
                values = right_values[first] + right_values[middle] + right_values[last]
                products[pair] = columns + values
        for place in range(left_ptr[row], left_ptr[row + 1]):
            dense[left_columns[place]] = left_values[place]
        for pair in range(start, end):
            other, total = others[pair], np.float32(0)
            for place in range(np.uint64(right_ptr[other]), np.uint64(right_ptr[other + 1])):
                total += dense[right_columns[place]] * right_values[place]
            products[pair] = total
        for place in range(left_ptr[row], left_ptr[row + 1]):
            dense[left_columns[place]] = 0
        start = end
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
