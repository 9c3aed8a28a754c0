"""Candidates and features from a multilingual encoder, scaled so that any encoder fits."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.pairs import Features, Pairs
from pivotlex.ranker.features.profiles import Profile
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.csls import csls, hubness, nearest_dense
from pivotlex.vectors.dense import pair_cosines, unit_length
from pivotlex.vectors.mapping import normalised, ridge_map
from pivotlex.vectors.sparse import count_cells, row_best, strongest

_DIMENSIONS = 384
_ANCHORS = 5000  # the commonest words, against which hubness is measured
_PROPOSALS, _GUESSES = 8, 8
_MOST_TERMS = 20_000
_CONFIDENT, _REGULARISATION = 0.4, 3


def is_encoded(vocabulary: pd.DataFrame) -> Array:
    """All words, and the commonest terms. Another term gets the sum of its words' vectors."""
    is_term = ~vocabulary["is_single_token"] & ~vocabulary["label"]
    ranks = vocabulary["frequency"].where(is_term).rank(method="first", ascending=False)
    is_compound = vocabulary["is_single_token"] & ~vocabulary["label"]
    return np.asarray((vocabulary["words"] == 1) | is_compound | (ranks <= _MOST_TERMS))


class EncoderFeatures:
    def __init__(self, inputs: Inputs, evidence: CorpusFeatures, shortlist: csr_array) -> None:
        profiles, threads = (evidence.source, evidence.target), inputs.threads
        words = [np.load(side.files["encoding"]).astype(np.float32) for side in inputs.sides]
        if not all(map(len, words)):
            raise InputError("the corpora have no word, so there is nothing to encode")
        # Centring removes the component that only identifies the language.
        words = list(map(normalised, words))
        variances, axes = np.linalg.eigh(sum(vectors.T @ vectors for vectors in words))
        axes = (axes / np.sqrt(variances + variances.mean() + 1e-9))[:, -_DIMENSIONS:]
        source, self.target = (
            _with_terms(profile, vectors @ axes)
            for profile, vectors in zip(profiles, words, strict=True)
        )
        self.source, self.likely = (
            _adapted(source, self.target, shortlist),
            strongest(shortlist, _GUESSES),
        )
        self.source_hubness = _hubness(self.source, self.target, *profiles, threads)
        self.target_hubness = _hubness(self.target, self.source, *profiles[::-1], threads)
        self.scale = max(self.source_hubness[evidence.source.usable].mean(), 1e-3)

        self.is_encoded = [is_encoded(profile.entries) for profile in profiles]
        rows, columns = (
            np.flatnonzero(own & profile.usable)
            for own, profile in zip(self.is_encoded, profiles, strict=True)
        )
        sources, targets = self.source[rows], self.target[columns]
        best, _ = nearest_dense(sources, targets, _PROPOSALS, threads, self.target_hubness[columns])
        cells = np.repeat(rows, best.shape[1]), columns[best.ravel()]
        self.candidates = count_cells(*cells, (len(self.source), len(self.target)))

    def features(self, pairs: Pairs) -> Features:
        rows, columns = pairs.sources, pairs.targets
        cosine = pair_cosines(self.source, self.target, rows, columns) / self.scale
        source_hubness = self.source_hubness[rows] / self.scale
        target_hubness = self.target_hubness[columns] / self.scale
        score = csls(cosine, source_hubness, target_hubness)
        distinct, places = np.unique(rows, return_inverse=True)
        guessed = unit_length(self.likely[distinct] @ self.target)
        like_guesses = pair_cosines(guessed, self.target, places, columns) / self.scale
        # The mean score of the source's candidates, weighted by the first stage.
        weights = pairs.at(self.likely)
        usual = np.bincount(places, weights * score) / (np.bincount(places, weights) + 1e-9)
        features = {
            "encoder_cosine": cosine,
            "encoder_csls": score,
            "encoder_gap": (gap := score - pairs.best_of_source(score)),
            "encoder_favour": np.exp(3 * gap),
            "encoder_over_guesses": score - usual[places],
            "encoder_over_source": cosine - source_hubness,
            "encoder_over_target": cosine - target_hubness,
            "encoder_like_guesses": like_guesses,
            "encoder_whole": self.is_encoded[0][rows] & self.is_encoded[1][columns],
        }
        return {name: np.where(cosine == 0, np.nan, values) for name, values in features.items()}


def _with_terms(profile: Profile, words: Array) -> Array:
    encoded = is_encoded(profile.entries)
    vectors = np.zeros((len(encoded), words.shape[1]), np.float32)
    vectors[encoded] = unit_length(words)
    summed = np.flatnonzero(~encoded)
    vectors[summed] = unit_length(profile.parts[summed] @ vectors)
    return vectors


def _adapted(sources: Array, targets: Array, shortlist: csr_array) -> Array:
    """Moves the sources towards the targets, by a map that the build's confident pairs teach.

    Each half is moved by the other half's pairs, so that no pair confirms itself.
    """
    best, scores = row_best(shortlist)
    moved, halves = np.empty_like(sources), np.arange(len(sources)) % 2
    for half in (0, 1):
        rows = np.flatnonzero((scores >= _CONFIDENT) & (halves != half))
        shift = ridge_map(sources[rows], targets[best[rows]] - sources[rows], _REGULARISATION)
        moved[half::2] = unit_length(sources[half::2] + sources[half::2] @ shift)
    return moved


def _hubness(vectors: Array, others: Array, own: Profile, other: Profile, threads: int) -> Array:
    anchors = others[np.argsort(-other.traits["frequency"], kind="stable")[:_ANCHORS]]
    values = np.zeros(len(vectors), np.float32)
    values[own.usable] = hubness(vectors[own.usable], anchors, threads)
    return values
