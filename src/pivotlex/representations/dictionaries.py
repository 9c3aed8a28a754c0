"""Dictionaries between each side and the pivots, as matrices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd
from scipy.sparse import csr_array

from pivotlex.corpus.sources import fetch
from pivotlex.lexicon.dictionary import read_translations
from pivotlex.lexicon.keys import keyed
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.settings.corpora import DictionarySource
from pivotlex.settings.languages import language
from pivotlex.terms.units import save_listed_units
from pivotlex.vectors.sparse import count_cells

_PAIRS = "pairs.parquet"
_PIVOT = ["language", "pivot"]


def save_dictionaries(
    sources: Sequence[DictionarySource], code: str, pivots: Sequence[str], folder: Path
) -> None:
    """Writes one language's words with their translations into the pivots, or into any language."""
    rows = [
        (word, pivot, language(pivot).spelling.key(translation))
        for source in sources
        for pivot, pairs in read_translations(source, code, fetch(source)).items()
        if pivot in pivots or not pivots
        for word, translation in pairs
    ]
    table = pd.DataFrame(rows, columns=["key", *_PIVOT], dtype="str")
    # Of spellings with the same key, the one in lower case is kept.
    spelling = language(code).spelling
    save_listed_units(table["key"].sort_values(ascending=False), spelling, folder)
    table.assign(key=keyed(table["key"], spelling.key)).drop_duplicates().to_parquet(
        folder / _PAIRS, index=False
    )


@dataclass(frozen=True)
class Dictionaries:
    inputs: Inputs

    @cached_property
    def _tables(self) -> list[pd.DataFrame]:
        return [pd.read_parquet(side.files["dictionary"] / _PAIRS) for side in self.inputs.sides]

    @cached_property
    def languages(self) -> list[set[str]]:
        """The languages into which the source and the target are translated."""
        return [set(table["language"].unique()) for table in self._tables]

    @cached_property
    def pivots(self) -> pd.MultiIndex:
        """By language and key. Those of the corpora come first."""
        listed = pd.MultiIndex.from_frame(pd.concat(self._tables)[_PIVOT])
        return self.inputs.pivot_lemmas.append(listed).unique()

    def translations(self, side: Side) -> csr_array:
        """Entries × `pivots`, 1 where a dictionary lists the pair."""
        table = self._tables[side is self.inputs.target]
        rows = side.locate(table["key"].tolist())
        columns = self.pivots.get_indexer(pd.MultiIndex.from_frame(table[_PIVOT]))
        return count_cells(rows, columns, (len(side.entries), len(self.pivots)))
