"""Traits: the features of a single entry, which come from the vocabulary alone."""

import numpy as np

from pivotlex.compiled import Array
from pivotlex.representations.inputs import Side
from pivotlex.terms.positions import POSITIONS
from pivotlex.terms.words import CONTENT_TAGS

_COLUMNS = (
    *CONTENT_TAGS,
    "derived",
    "words",
    "is_single_token",
    "pmi",
    "frequency",
    "general_rate",
    "label",
    *POSITIONS,
)
# Trained models look their features up by name.
_STORED_NAMES = {"is_single_token": "solid"}


def entry_traits(side: Side) -> dict[str, Array]:
    entries = side.entries
    frequency = entries["frequency"].clip(lower=1)  # A wanted term may not occur at all.
    text, is_term = entries["text"], entries["words"] > 1
    rate = np.log(frequency / frequency[~is_term].sum())
    same_pattern = entries.groupby("pattern")["pattern"].transform("size")
    is_latin = text.str.contains(r"\p{Latin}")  # to tell Latin names from Korean words, say
    traits = {_STORED_NAMES.get(name, name): entries[name] for name in _COLUMNS} | {
        "rate": rate,
        "keyness": rate - entries["general_rate"],
        "nested": entries["nested"] / frequency,
        "content_words": side.constituents.sum(axis=1),
        "capital": text.str.contains(r"^\p{Lu}"),
        "digits": text.str.contains(r"\pN"),
        "usual_script": is_latin == (is_latin.mean() > 0.5),
        "pattern_share": is_term * same_pattern / max(is_term.sum(), 1),
    }
    return {name: np.asarray(values) for name, values in traits.items()}
