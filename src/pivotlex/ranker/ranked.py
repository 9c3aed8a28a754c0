"""The ranker on parallel corpora.

Several scorers propose candidates, and gradient-boosted trees score them in two stages, on
features that are the same for every language. The score is the probability that a dictionary
lists the pair.
"""

import numpy as np

from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.model import RankingModel
from pivotlex.ranker.settings import Ranked
from pivotlex.ranker.stages import Stage, gather_evidence, second_stage
from pivotlex.ranker.support import lexicon_with_support
from pivotlex.representations.inputs import Inputs

_MOST_SEED_SOURCES = 10_000


def extract(inputs: Inputs, settings: Ranked) -> Lexicon:
    evidence, folder = gather_evidence(inputs), settings.model_folder()
    model = RankingModel.load(folder, "encoder" if settings.encoder else "second")
    if inputs.source.files["dictionary"]:
        # The dictionary trees add a correction to any model, so they suit a retrained one too.
        model = RankingModel(
            model.boosters + RankingModel.load(Ranked().model_folder(), "dictionary").boosters
        )
    stage = second_stage(inputs, evidence, RankingModel.load(folder, "first"))
    scores = stage.score(_adapt(model, stage, inputs), inputs.threads)
    return lexicon_with_support(inputs, scores, evidence)


def _adapt(model: RankingModel, stage: Stage, inputs: Inputs) -> RankingModel:
    """Learns from the marks and the seed. A seed word's other candidates count as wrong."""
    rows, seed = inputs.locate_pairs(inputs.seed)
    rows = np.random.default_rng(0).permutation(rows)[:_MOST_SEED_SOURCES]
    accepted, rejected = (
        inputs.locate_pairs([(s, t) for s, t, mark in inputs.marks if mark is verdict])[1]
        for verdict in (True, False)
    )
    reviewed = accepted + rejected
    pairs = stage.pairs(np.union1d(rows, np.flatnonzero(reviewed.sum(axis=1))))
    labelled = np.isin(pairs.sources, rows) | (pairs.at(reviewed) > 0)
    if not labelled.any():
        return model
    features = {name: values[labelled] for name, values in stage.describe(pairs).items()}
    right = (pairs.at(seed + accepted) > 0) & (pairs.at(rejected) == 0)
    return model.adapted(features, right[labelled])
