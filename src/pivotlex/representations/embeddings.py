"""The input spaces and the output tables that the embedding methods share."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.errors import InputError
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.representations.shared_settings import SpaceMethod
from pivotlex.vectors.mapping import normalised
from pivotlex.vectors.spaces import Space, Spaces
from pivotlex.vectors.sparse import row_numbers, values_at


def load_spaces(inputs: Inputs, settings: SpaceMethod, embedding: str = "embedding") -> Spaces:
    """The normalised vectors of the entries that a lexicon may list."""

    def load(side: Side, name: str) -> Space:
        rows, vectors = side.embedding(embedding)
        listed = inputs.frequent(side, terms=True)[rows]
        if not listed.any():
            raise InputError(
                f"no {name} word is common enough to have a vector and an entry: "
                "give more text, or lower `entries.min_count`"
            )
        return Space(rows[listed], normalised(vectors[listed]), len(side.entries))

    source, target = load(inputs.source, "source"), load(inputs.target, "target")
    return Spaces(source, target, settings.csls_neighbours, inputs.threads)


def ranked_entries(inputs: Inputs, scores: csr_array, **evidence: csr_array) -> pd.DataFrame:
    """A lexicon's rows, with a column of whole numbers for each matrix of `evidence`."""
    entries = inputs.lexicon(scores).entries
    rows = row_numbers(scores)[entries.index]
    for name, matrix in evidence.items():
        entries[name] = values_at(matrix, rows, scores.indices[entries.index]).astype(int)
    return entries


def list_dictionaries(inputs: Inputs, dictionaries: Mapping[str, csr_array]) -> pd.DataFrame:
    """The keys of each dictionary's pairs. `name` is categorical, to keep empty ones too."""
    rows, columns = zip(*(pairs.nonzero() for pairs in dictionaries.values()), strict=True)
    numbers = np.repeat(np.arange(len(rows)), list(map(len, rows)))
    return pd.DataFrame(
        {
            "name": pd.Categorical.from_codes(numbers, list(dictionaries)),
            "source": inputs.source.keys[np.concatenate(rows)],
            "target": inputs.target.keys[np.concatenate(columns)],
        }
    )
