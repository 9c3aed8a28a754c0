"""The ranker on parallel corpora.

Several scorers propose candidates, and gradient-boosted trees score them in two stages, on
features that are the same for every language. The score is the probability that a translator
would accept the pair.
"""

import numpy as np
import pandas as pd

from pivotlex.lexicon.origins import COMPOSED
from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.additions import additions_of, written_pairs
from pivotlex.ranker.composition.terms import Composition
from pivotlex.ranker.features.dictionaries import DictionaryFeatures
from pivotlex.ranker.model import RankingModel
from pivotlex.ranker.settings import Ranked
from pivotlex.ranker.stages import Stage, first_shortlist, gather_evidence, second_stage
from pivotlex.ranker.support import lexicon_with_support
from pivotlex.ranker.training.trees import adapted
from pivotlex.ranker.wording import longer_wordings
from pivotlex.representations.inputs import Inputs

_MOST_SEED_SOURCES = 10_000
_COMPOSED_TERMS, _LEAST_COMPOSED = 5, 0.02  # for each source; a wanted term has no least score


def extract(inputs: Inputs, settings: Ranked) -> Lexicon:
    def load(stage: str) -> RankingModel:
        return RankingModel.load(settings.folder_of(stage), stage)

    model, evidence, dictionaries = load("second"), gather_evidence(inputs), None
    if settings.encoder:
        model = model.then(load("encoder"))
    if inputs.source.files["dictionary"]:
        model, dictionaries = (
            model.then(load("dictionary")),
            DictionaryFeatures.read(inputs, evidence),
        )
    shortlist = first_shortlist(inputs, evidence, load("first"))
    composition = Composition(evidence, shortlist, inputs.target.language)
    stage = second_stage(inputs, composition, dictionaries)
    scores = stage.score(_adapt(model, stage, inputs), inputs.threads)
    additions = [
        written_pairs(inputs),
        longer_wordings(inputs, scores),
        _composed_terms(inputs, composition, load("composed")),
    ]
    return lexicon_with_support(inputs, scores, evidence, additions)


def _composed_terms(inputs: Inputs, composition: Composition, model: RankingModel) -> pd.DataFrame:
    terms = composition.terms(np.flatnonzero(composition.evidence.source.usable))
    texts, rows = terms.pop("text"), terms["source"].to_numpy()
    features = {name: terms[name].to_numpy() for name in terms}
    scores = pd.Series(model.probabilities(features) if len(rows) else np.zeros(0))
    is_kept = (scores >= _LEAST_COMPOSED) | inputs.is_wanted[rows]
    is_kept &= scores.groupby(rows).rank("first", ascending=False) <= _COMPOSED_TERMS
    kept = np.flatnonzero(is_kept)
    return additions_of(inputs, rows[kept], texts.iloc[kept], scores.to_numpy()[kept], COMPOSED)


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
    return adapted(model, features, right[labelled], "user")
