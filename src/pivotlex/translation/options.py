"""The translation options of a batch of sentences: all that the search needs to know of them."""

from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array
from pivotlex.translation.table import FEATURES as TABLE_FEATURES

OPTION_FEATURES = (*TABLE_FEATURES, "units", "words", "copied", "strange words")
"""Strange words are those that the first language model lacks."""
ORDER_FEATURES = (
    "distance",
    *(f"{kind} {side}" for side in ("before", "after") for kind in ("monotone", "swap", "jump")),
)
DISTANCE = len(OPTION_FEATURES)
REORDERING = DISTANCE + 1
LANGUAGE_MODELS = DISTANCE + len(ORDER_FEATURES)
"""Where these start in a vector of features; one for each language model comes last."""


class Options(NamedTuple):
    """The options for one source phrase are a group of rows, which every occurrence shares."""

    offsets: Array
    """Where each sentence's words start."""
    groups: Array
    """`groups[start, size - 1]` is a span's group, or -1."""
    cleared: Array
    """For each word, the position before which all must be translated ahead of it."""
    bounds: Array
    """Where each group's rows start."""
    features: Array
    reordering: Array
    targets: Array
    """The target words, filled up with -1."""
    symbols: Array
    """`symbols[row, model]` is what that language model sees of them."""
    alone: Array
    """The language models' scores of them without a context."""


class Weighted(NamedTuple):
    """The options' scores under one vector of weights."""

    scores: Array
    estimates: Array
    """With the language models' guesses added."""
    ranked: Array
    """The rows, with each group's best estimates first."""
    turns: Array
    """The weighted orientations. A last row of zeros stands for the start of the sentence."""
    distance: float
    models: Array


def weigh(options: Options, weights: Array) -> Weighted:
    # Unlike a matrix product's, these sums do not depend on a row's place in the batch.
    scores = (options.features * weights[:DISTANCE]).sum(axis=1)
    estimates = scores + (options.alone * weights[LANGUAGE_MODELS:]).sum(axis=1)
    groups = np.repeat(np.arange(len(options.bounds) - 1), np.diff(options.bounds))
    turns = np.vstack([options.reordering * weights[REORDERING:LANGUAGE_MODELS], np.zeros(6)])
    ranked = np.lexsort((-estimates, groups))
    return Weighted(scores, estimates, ranked, turns, weights[DISTANCE], weights[LANGUAGE_MODELS:])
