"""The lexicon: what every extractor returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array

from pivotlex.formats.plain_tsv import write_tsv

COLUMNS = ("source", "target", "rank", "score")
_SIGNIFICANT_DIGITS = 5


@dataclass(frozen=True)
class Lexicon:
    """Ranked translations, sorted by source and rank. Evidence columns may follow `COLUMNS`."""

    entries: pd.DataFrame
    details: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    """What else the method found, for its figures: a map, or the course of its iterations."""

    @classmethod
    def from_scores(
        cls, scores: csr_array, sources: pd.Series, targets: pd.Series, top_k: int
    ) -> "Lexicon":
        """Ranks a sources × targets matrix; both are in the order of their spellings.

        The entries' index is each one's place in `scores.data`, for adding evidence.
        """
        rows = np.repeat(np.arange(len(sources)), np.diff(scores.indptr))
        # Rounding first makes the order agree with the scores as they are written.
        rounded = _round(scores.data.astype(np.float64))
        order = np.lexsort((scores.indices, -rounded, rows))
        ranks = np.arange(len(order)) - scores.indptr[rows] + 1
        kept = order[ranks <= top_k]
        columns = (
            sources.array.take(rows[kept]),
            targets.array.take(scores.indices[kept]),
            ranks[ranks <= top_k],
            rounded[kept],
        )
        return cls(pd.DataFrame(dict(zip(COLUMNS, columns, strict=True)), index=kept))

    def write(self, path: Path) -> None:
        write_tsv(self.entries, path)


def _round(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    magnitude = np.floor(np.log10(np.maximum(np.abs(scores), 1e-15)))
    scale = 10 ** (_SIGNIFICANT_DIGITS - 1 - magnitude)
    return np.asarray(np.round(scores * scale) / scale)
