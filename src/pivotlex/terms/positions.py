"""How a unit stands in its sentences, which tells a name or a command from running text."""

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.identification import Spans
from pivotlex.terms.words import opens_sentence

POSITIONS = ("capitalised", "initial", "alone", "inflected")
"""A unit has a capital inside a sentence, opens one, has no word on either side, or starts with
a word that is not in its cited form."""


def count_positions(text: TaggedText, analyses: pd.DataFrame, spans: Spans, units: int) -> Array:
    """Units × `POSITIONS`."""
    forms, first = analyses["form"], text.tokens[spans.starts]
    is_inflected = forms.str.lower() != analyses["cited"].str.lower()
    is_word = forms.str.contains(r"[\pL\pN]|^$").to_numpy()[text.tokens]
    # Whether the token before each place, and the one at it, is a word of the same line.
    before, after = np.append(False, is_word), np.append(is_word, False)
    before[text.offsets] = after[text.offsets] = False
    opens = opens_sentence(text)[spans.starts]
    flags = (
        analyses["has_capital"].to_numpy()[first] & ~opens,
        opens,
        ~before[spans.starts] & ~after[spans.starts + spans.sizes],
        is_inflected.to_numpy()[first],
    )
    return np.column_stack([np.bincount(spans.units[flag], minlength=units) for flag in flags])
