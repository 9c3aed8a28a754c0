"""The embedding layer of Yu and Zhang (2022): each term as the aligned vectors of its words."""

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.terms.units import Units
from pivotlex.vectors.mapping import normalised, orthogonal_map
from pivotlex.vectors.pooling import TermVectors
from pivotlex.vectors.spaces import Space, Spaces

_LONGEST = 8


def term_vectors(inputs: Inputs) -> tuple[TermVectors, TermVectors]:
    """In the corpus's own bilingual space, or in the user's two, which the seed aligns."""
    is_joint = bool(inputs.source.files["joint_embedding"])
    source, target = (
        Space(rows, normalised(vectors), len(side.entries))
        for side in inputs.sides
        for rows, vectors in [side.embedding("joint_embedding" if is_joint else "embedding")]
    )
    if not is_joint:
        spaces = Spaces(source, target, 0, inputs.threads)
        source = spaces.mapped(orthogonal_map(*spaces.anchors(inputs.seed_pairs()))).source
    return _of_terms(inputs.source, source), _of_terms(inputs.target, target)


def _of_terms(side: Side, space: Space) -> TermVectors:
    units = Units.load(side.files["parallel_units"][0])
    words = entry_words(units, side.keys)
    places = np.where(words >= 0, space.places(words), -1)
    # A word without a vector is left out, like the padding.
    order = np.argsort(places < 0, axis=1, kind="stable")
    return TermVectors(np.take_along_axis(places, order, axis=1), space.vectors)


def entry_words(units: Units, keys: pd.Index) -> Array:
    """A row for each of `keys`: the places of its content words among them, padded with -1."""
    entry = keys.get_indexer(units.table["key"])[units.unit]
    is_word = ((units.table["words"] == 1) & ~units.table["derived"]).to_numpy(bool)[units.unit]
    word_at = np.full(len(units.sentences.words) + _LONGEST, -1)
    word_at[units.first[is_word]] = entry[is_word]
    found, example = np.unique(entry, return_index=True)
    places = units.first[example, None] + np.arange(_LONGEST)
    words = np.full((len(keys), _LONGEST), -1)
    words[found] = np.where(places <= units.last[example, None], word_at[places], -1)
    return words
