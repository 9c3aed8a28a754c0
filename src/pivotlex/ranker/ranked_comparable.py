"""The ranker on comparable text, where all that it knows comes from the seed.

The seed carries embeddings, contexts and roots across. It also teaches the trees that weigh them:
each part of it in turn is held out of the bridge, and so stands for the words that are unknown.
"""

import numpy as np
import pandas as pd

from pivotlex.compiled import ordered_map
from pivotlex.errors import InputError
from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.comparable import Bridge
from pivotlex.ranker.features.monolingual import build_spaces
from pivotlex.ranker.model import Model
from pivotlex.ranker.settings import RankedComparable
from pivotlex.ranker.support import lexicon_with_support
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.sparse import keep_rows

_FOLDS, _MOST_LESSONS = 4, 6000


def extract(inputs: Inputs, settings: RankedComparable) -> Lexicon:
    """The score is the probability that the seed would list the pair."""
    accepted = [(source, target) for source, target, is_right in inputs.judged if is_right]
    known = inputs.seed_pairs().maximum(inputs.known(accepted)[1])
    source, target = ordered_map(
        lambda side: build_spaces(inputs, side), inputs.sides, inputs.threads
    )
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
    return lexicon_with_support(inputs, stage.score(model, inputs.threads), None)
