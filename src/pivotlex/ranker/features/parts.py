"""The parts of terms and compounds."""

import numpy as np
import pandas as pd
import regex
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.vectors.sparse import count_cells

MOST_PARTS = 4


def padded_parts(wholes: Array, parts: Array, count: int) -> Array:
    """`count` × `MOST_PARTS`, filled up with -1, from each part and its whole in order.

    A whole has none if it has only one, too many, or one that is unknown (-1).
    """
    sizes = np.bincount(wholes, minlength=count)
    is_known = np.bincount(wholes, parts < 0, count) == 0
    kept = np.flatnonzero((is_known & (sizes > 1) & (sizes <= MOST_PARTS))[wholes])
    padded = np.full((count, MOST_PARTS), -1, np.int32)
    padded[wholes[kept], kept - (np.cumsum(sizes) - sizes)[wholes[kept]]] = parts[kept]
    return padded


def part_matrix(padded: Array) -> csr_array:
    """Wholes × parts."""
    rows = np.repeat(np.arange(len(padded)), MOST_PARTS)
    return count_cells(rows, padded.ravel(), (len(padded),) * 2)


def entry_parts(entries: pd.DataFrame, outer: tuple[Array, Array]) -> Array:
    """A term's content words, and the halves of a compound unless one is a lone character."""
    words = entries["constituents"].explode().dropna().astype("str")
    found = pd.Index(entries["key"]).get_indexer(words)
    padded = padded_parts(words.index.to_numpy(int), found, len(entries))
    is_long = entries["key"].str.len().to_numpy() > 1
    is_compound = (entries["words"] == 1).to_numpy() & (outer[0] != outer[1])
    is_compound &= is_long[outer[0]] & is_long[outer[1]] & (padded[:, 0] < 0)
    padded[is_compound, :2] = np.column_stack(outer)[is_compound]
    return padded


def outer_parts(entries: pd.DataFrame, language: Language) -> tuple[Array, Array]:
    """The rows of a term's outer words, or of the two words that a compound seems made of.

    Any other word gets its own row twice.
    """
    keys, frequency = entries["key"].tolist(), entries["frequency"].tolist()
    firsts = lasts = row_of = {key: row for row, key in enumerate(keys)}
    is_root = regex.compile(language.root_character).match
    # Inside a compound, a noun has no capital, and the first part may end in a linking letter.
    if language.spelling.noun_capitals:
        firsts = lasts = row_of | {key.lower(): row_of[key] for key in keys if key[:1].isupper()}
    if ends := language.linking_letters:
        firsts = {key + end: row for end in ends for key, row in lasts.items()} | lasts

    def split(row: int, parts: Array) -> tuple[int, int]:
        key = keys[row].lower()
        if len(parts):
            return row_of.get(parts[0], row), row_of.get(parts[-1], row)
        least = 1 if is_root(key) else language.root_letters - 1
        options = [
            (frequency[first] * frequency[last] * (cut * (len(key) - cut)) ** 4, first, last)
            for cut in range(least, len(key) - least + 1)
            if (first := firsts.get(key[:cut])) is not None
            and (last := lasts.get(key[cut:])) is not None
        ]
        return max(options, default=(0, row, row))[1:]

    found = np.array(list(map(split, range(len(keys)), entries["constituents"])), int)
    first, last = found.reshape(-1, 2).T
    return first, last
