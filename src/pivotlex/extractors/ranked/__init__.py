"""The learned ranker: the default method.

Several scorers propose candidates, and gradient-boosted trees judge them in two stages, on
features that no language owns. The score is the probability that a dictionary lists the pair.
"""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.ranked.comparable import score_comparable
from pivotlex.extractors.ranked.evidence import Evidence, Pairs
from pivotlex.extractors.ranked.model import Model
from pivotlex.extractors.ranked.stages import Stage, gather_evidence, second_stage
from pivotlex.extractors.ranked.support import support_columns
from pivotlex.lexicon.table import Lexicon
from pivotlex.settings.methods.pivot import Ranked
from pivotlex.shards import Shard
from pivotlex.vectors.sparse import per_value, stacked, strongest

_MOST_SEED_SOURCES = 10_000


def extract(inputs: Inputs, settings: Ranked) -> Lexicon:
    evidence = None
    if inputs.layout.texts:
        accepted = [(source, target) for source, target, is_right in inputs.judged if is_right]
        scores = score_comparable(inputs, inputs.seed_pairs().maximum(inputs.known(accepted)[1]))
    else:
        evidence = gather_evidence(inputs)
        scores = _score_parallel(inputs, evidence, settings)
    scores = strongest(scores.maximum(inputs.known(inputs.seed)[1]), inputs.limits.top_k)

    lexicon = inputs.lexicon(scores, slice(None), slice(None))
    places = lexicon.entries.index.to_numpy()
    pairs = Pairs(per_value(scores, np.arange(scores.shape[0]))[places], scores.indices[places])
    return Lexicon(lexicon.entries.assign(**support_columns(inputs, evidence, pairs)))


def _score_parallel(inputs: Inputs, evidence: Evidence, settings: Ranked) -> csr_array:
    folder = settings.model_folder()
    model = Model.load(folder, "encoder" if settings.encoder else "second")
    if inputs.layout.dictionaries:
        # Its trees only correct a model, so they suit a retrained one too.
        model = Model(model.boosters + Model.load(Ranked().model_folder(), "dictionary").boosters)
    stage = second_stage(inputs, evidence, Model.load(folder, "first"))

    def score_shard(shard: Shard) -> csr_array:
        rows = shard.of(stage.pool.shape[0])
        return stage.score(_adapt(model, stage, inputs), inputs.threads, rows)

    return stacked(inputs.shards.map("scores", score_shard))


def _adapt(model: Model, stage: Stage, inputs: Inputs) -> Model:
    """Learns from reviewed pairs and the seed. A seed word's other candidates count as wrong."""
    rows, seed = inputs.known(inputs.seed)
    rows = np.random.default_rng(0).permutation(rows)[:_MOST_SEED_SOURCES]
    accepted, rejected = (
        inputs.known([(s, t) for s, t, mark in inputs.judged if mark is verdict])[1]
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
