"""The ranker on comparable text, where all that it knows comes from the seed.

The seed carries embeddings, contexts and roots across. It also teaches the trees that weigh them:
each part of it in turn is held out of the bridge, and so stands for the words that are unknown.
"""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import ordered_map
from pivotlex.errors import InputError
from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.ranked import spelling
from pivotlex.extractors.ranked.bridge import Bridge
from pivotlex.extractors.ranked.model import Model
from pivotlex.extractors.ranked.spaces import build_spaces
from pivotlex.vectors.sparse import keep_rows

_FOLDS, _MOST_LESSONS = 4, 6000


def score_comparable(inputs: Inputs, known: csr_array) -> csr_array:
    """Sources × targets: the probability that the seed would list each pair."""
    sides = (inputs.source, inputs.target)
    source, target = ordered_map(lambda side: build_spaces(inputs, side), sides, inputs.threads)
    alike = spelling.lookalikes(source.spellings["letters"], target.spellings["letters"])
    listed = np.union1d(source.words, source.terms)
    # A word whose translation the text lacks teaches the trees to abstain.
    rows = np.random.default_rng(0).permutation(
        np.intersect1d(inputs.known(inputs.seed)[0], listed)
    )
    if not len(rows):
        raise InputError("no word of the seed occurs `entries.min_count` times in the text")

    def lesson(fold: int) -> pd.DataFrame:
        held_out = np.sort(rows[:_MOST_LESSONS][fold::_FOLDS])
        rest = keep_rows(known, ~np.isin(np.arange(known.shape[0]), held_out))
        stage = Bridge(source, target, rest, alike).stage(held_out, threads=1)
        pairs = stage.pairs(held_out)
        return pd.DataFrame(stage.describe(pairs)).assign(label=pairs.at(known) > 0)

    lessons = pd.concat(ordered_map(lesson, range(min(_FOLDS, len(rows))), inputs.threads))
    labels = lessons.pop("label").to_numpy()
    model = Model(()).adapted({name: lessons[name].to_numpy() for name in lessons}, labels, "seed")
    stage = Bridge(source, target, known, alike).stage(listed, inputs.threads)
    return stage.score(model, inputs.threads)
