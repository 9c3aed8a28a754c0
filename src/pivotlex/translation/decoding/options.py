"""Translation options: the phrase pairs that apply to a batch of sentences, with their scores."""

from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array
from pivotlex.translation.phrases.table import FEATURES as TABLE_FEATURES

OPTION_FEATURES = TABLE_FEATURES | {"phrases": 0.0, "words": 1.4, "copied": -1.0, "OOV words": -0.5}
"""With their initial weights. OOV words are those that the first language model lacks."""
ORDER_FEATURES = {"distance": -0.2} | {
    f"{kind} {side}": 0.3 for side in ("before", "after") for kind in ("monotone", "swap", "jump")
}
DISTANCE = len(OPTION_FEATURES)
REORDERING = DISTANCE + 1
LANGUAGE_MODELS = DISTANCE + len(ORDER_FEATURES)
"""Positions in a feature vector, which ends with one feature for each language model."""


class TranslationOptions(NamedTuple):
    """The options for one source phrase are a group of rows, which every occurrence shares."""

    offsets: Array
    """Where each sentence's words start."""
    groups: Array
    """`groups[start, size - 1]` is a span's group, or -1."""
    walls: Array
    """For each word, a position: all words before that position must be translated before it."""
    bounds: Array
    """Where each group's rows start."""
    features: Array
    reordering: Array
    targets: Array
    """The target words, padded with -1."""
    symbols: Array
    """`symbols[row, model]` holds the same words as ids of that language model."""
    isolated_scores: Array
    """Each language model's score of the target words, without a context."""


class WeightedOptions(NamedTuple):
    """The options' scores under one vector of weights."""

    scores: Array
    estimates: Array
    """The scores plus the language models' scores without a context."""
    ranked: Array
    """The rows, with each group's best estimates first."""
    reordering: Array
    """The weighted orientations. A last row of zeros stands for the start of the sentence."""
    distance: float
    models: Array


def weigh(options: TranslationOptions, weights: Array) -> WeightedOptions:
    # A matrix product could round differently depending on a row's place in the batch.
    scores = (options.features * weights[:DISTANCE]).sum(axis=1)
    estimates = scores + (options.isolated_scores * weights[LANGUAGE_MODELS:]).sum(axis=1)
    groups = np.repeat(np.arange(len(options.bounds) - 1), np.diff(options.bounds))
    ranked = np.lexsort((-estimates, groups))
    reordering = np.vstack([options.reordering * weights[REORDERING:LANGUAGE_MODELS], np.zeros(6)])
    distance, models = weights[DISTANCE], weights[LANGUAGE_MODELS:]
    return WeightedOptions(scores, estimates, ranked, reordering, distance, models)
