"""How many sentence pairs hold both of two words."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, blocks, kernel, ordered_map
from pivotlex.tagging.text import frequencies
from pivotlex.vectors.sparse import stacked

_BLOCK_OCCURRENCES = 100_000


def incidence(words: Array, offsets: Array, vocabulary: int) -> csr_array:
    """Sentences × words, 1 where the sentence has the word. Word -1 is left out."""
    indices, indptr = _distinct(words.astype(np.int32, copy=False), offsets, vocabulary)
    shape = (len(offsets) - 1, vocabulary)
    return csr_array((np.ones(len(indices), np.float32), indices, indptr), shape)


@kernel
def _distinct(words: Array, offsets: Array, vocabulary: int) -> tuple[Array, Array]:
    kept, indptr, filled = np.empty_like(words), np.zeros(len(offsets), np.int32), 0
    last_line = np.full(vocabulary, -1, np.int32)
    for line in range(len(offsets) - 1):
        for word in words[offsets[line] : offsets[line + 1]]:
            if word >= 0 and last_line[word] != line:
                kept[filled], last_line[word] = word, line
                filled += 1
        indptr[line + 1] = filled
    return kept[:filled], indptr


@dataclass(frozen=True)
class Cooccurrence:
    """The 2×2 tables of all pairs of a row word and a column word."""

    joint: csr_array
    row_counts: Array
    column_counts: Array
    sentences: int

    @classmethod
    def count(
        cls, rows: csr_array, columns: csr_array, threads: int, least_share: float = 0
    ) -> "Cooccurrence":
        """From two incidence matrices.

        A pair is kept if it is more frequent than chance, and has the `least_share` of its rarer
        word's sentences.
        """
        sentences, width = columns.shape
        row_counts, column_counts = (frequencies(m.indices, m.shape[1]) for m in (rows, columns))
        before = np.concatenate([[0], np.cumsum(row_counts)])
        # A few words have most of the occurrences, so blocks have equally many occurrences.
        cuts = blocks(int(before[-1]) + 1, _BLOCK_OCCURRENCES)
        bounds = np.searchsorted(before[:-1], [0, *(cut.stop for cut in cuts)])
        by_word = rows.T.tocsr()

        def count_block(block: tuple[int, int]) -> csr_array:
            lines = (by_word.indptr[block[0] : block[1] + 1], by_word.indices)
            words = (columns.indptr, columns.indices.view(np.uint32))
            joint = _count(lines, words, column_counts, least_share)
            return csr_array(joint, (block[1] - block[0], width))

        joint = stacked(list(ordered_map(count_block, pairwise(bounds), threads)))
        return cls(joint, row_counts.astype(float), column_counts.astype(float), sentences)

    def save(self, path: Path) -> None:
        joint = {name: getattr(self.joint, name) for name in ("data", "indices", "indptr")}
        np.savez(path, **joint, rows=self.row_counts, columns=self.column_counts, n=self.sentences)

    @classmethod
    def load(cls, path: Path) -> "Cooccurrence":
        with np.load(path) as saved:
            rows, columns = saved["rows"], saved["columns"]
            stored = (saved["data"], saved["indices"], saved["indptr"])
            return cls(csr_array(stored, (len(rows), len(columns))), rows, columns, int(saved["n"]))


@kernel
def _count(
    lines: tuple[Array, Array], words: tuple[Array, Array], column_counts: Array, least_share: float
) -> tuple[Array, Array, Array]:
    """The arrays of a sparse matrix, from each row's lines and each line's words."""
    (line_ptr, own_lines), (word_ptr, own_words) = lines, words
    sentences, width, room = len(word_ptr) - 1, len(column_counts), 1
    for line in own_lines[line_ptr[0] : line_ptr[-1]]:
        room += word_ptr[line + 1] - word_ptr[line]
    room = min(room, width * len(line_ptr))
    counts, columns = np.empty(room, np.float32), np.empty(room, np.int32)
    joint, touched = np.zeros(width, np.int32), np.empty(width + 1, np.uint32)
    indptr, filled = np.zeros(len(line_ptr), np.int32), 0
    for row in range(len(line_ptr) - 1):
        own, found = np.int64(line_ptr[row + 1] - line_ptr[row]), 0
        for line in own_lines[line_ptr[row] : line_ptr[row + 1]]:
            for place in range(np.uint64(word_ptr[line]), np.uint64(word_ptr[line + 1])):
                word = own_words[place]
                touched[found] = word
                found += joint[word] == 0
                joint[word] += 1
        for word in touched[:found]:
            both, other, joint[word] = joint[word], column_counts[word], 0
            counts[filled], columns[filled] = both, word
            filled += (both * sentences > own * other) & (both >= least_share * min(own, other))
        indptr[row + 1] = filled
    return counts[:filled].copy(), columns[:filled].copy(), indptr
