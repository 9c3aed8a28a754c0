"""The ranker on comparable text, which is trained on the seed alone.

The seed maps embeddings, contexts and roots between the languages. It also gives the training
examples, by cross-validation: each fold's features come from a mapping learned without that fold.
"""

import numpy as np
import pandas as pd

from pivotlex.compiled import ordered_map
from pivotlex.errors import InputError
from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.comparable import ComparableFeatures
from pivotlex.ranker.features.monolingual import monolingual_vectors
from pivotlex.ranker.model import RankingModel
from pivotlex.ranker.settings import RankedComparable
from pivotlex.ranker.support import lexicon_with_support
from pivotlex.ranker.training.trees import adapted
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.sparse import keep_rows

_FOLDS, _MOST_TRAINING_SOURCES = 4, 6000


def extract(inputs: Inputs, settings: RankedComparable) -> Lexicon:
    """The score is the probability that the seed would list the pair."""
    accepted = [(source, target) for source, target, is_right in inputs.marks if is_right]
    seed = inputs.seed_pairs().maximum(inputs.locate_pairs(accepted)[1])
    source, target = ordered_map(
        lambda side: monolingual_vectors(inputs, side), inputs.sides, inputs.threads
    )
    alike = spelling.lookalikes(source.spellings, target.spellings)
    listed = np.union1d(source.words, source.terms)
    # Words whose translation the text lacks stay in, so that the model learns to give low scores.
    rows = np.random.default_rng(0).permutation(
        np.intersect1d(inputs.locate_pairs(inputs.seed)[0], listed)
    )
    if not len(rows):
        raise InputError("no word of the seed occurs `entries.min_count` times in the text")

    def fold_examples(fold: int) -> pd.DataFrame:
        held_out = np.sort(rows[:_MOST_TRAINING_SOURCES][fold::_FOLDS])
        rest = keep_rows(seed, ~np.isin(np.arange(seed.shape[0]), held_out))
        stage = ComparableFeatures(source, target, rest, alike).stage(held_out, threads=1)
        pairs = stage.pairs(held_out)
        return pd.DataFrame(stage.describe(pairs)).assign(label=pairs.at(seed) > 0)

    examples = pd.concat(ordered_map(fold_examples, range(min(_FOLDS, len(rows))), inputs.threads))
    labels = examples.pop("label").to_numpy()
    model = adapted(
        RankingModel(()), {name: examples[name].to_numpy() for name in examples}, labels, "seed"
    )
    stage = ComparableFeatures(source, target, seed, alike).stage(listed, inputs.threads)
    return lexicon_with_support(inputs, stage.score(model, inputs.threads), None, [])
