"""How many sentence pairs hold both of two words."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, vstack

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.vectors.sparse import keep, per_value

# From a pair's count and its two words' counts, whether to keep the pair.
Filter = Callable[[Array, Array, Array], Array]
_BLOCK_ROWS = 2000


def incidence(words: Array, offsets: Array, vocabulary: int) -> csr_array:
    """Sentences × words, 1 where the sentence has the word. Word -1 is left out."""
    shape = (len(offsets) - 1, vocabulary)
    listed = (words >= 0, np.maximum(words, 0).astype(np.int32), offsets.astype(np.int32))
    matrix = csr_array(listed, shape)
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    return matrix.astype(np.float32)


@dataclass(frozen=True)
class Cooccurrence:
    """The 2×2 tables of all pairs of a row word and a column word."""

    joint: csr_array
    row_counts: Array
    column_counts: Array
    sentences: int

    @classmethod
    def count(
        cls, rows: csr_array, columns: csr_array, threads: int, wanted: Filter | None = None
    ) -> "Cooccurrence":
        """From two incidence matrices. Only pairs more frequent than chance are kept."""
        by_word, sentences = rows.T.tocsr(), rows.shape[0]
        row_counts, column_counts = (m.sum(axis=0, dtype=np.float64) for m in (rows, columns))

        def count_block(block: slice) -> csr_array:
            joint = by_word[block] @ columns
            own, other = per_value(joint, row_counts[block]), column_counts[joint.indices]
            kept = joint.data * np.float64(sentences) > own * other
            return keep(joint, kept & wanted(joint.data, own, other) if wanted else kept)

        counted = ordered_map(count_block, blocks(by_word.shape[0], _BLOCK_ROWS), threads)
        return cls(vstack(list(counted), format="csr"), row_counts, column_counts, sentences)

    def save(self, path: Path) -> None:
        joint = {name: getattr(self.joint, name) for name in ("data", "indices", "indptr")}
        np.savez(path, **joint, rows=self.row_counts, columns=self.column_counts, n=self.sentences)

    @classmethod
    def load(cls, path: Path) -> "Cooccurrence":
        with np.load(path) as saved:
            rows, columns = saved["rows"], saved["columns"]
            stored = (saved["data"], saved["indices"], saved["indptr"])
            return cls(csr_array(stored, (len(rows), len(columns))), rows, columns, int(saved["n"]))
