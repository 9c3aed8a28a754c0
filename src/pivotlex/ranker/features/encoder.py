"""Candidates and features from a multilingual encoder, scaled so that any encoder fits."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.ranker.features.corpora import CorpusFeatures, Features, Pairs
from pivotlex.ranker.features.profiles import Profile
from pivotlex.vectors.csls import csls, hubness, nearest_dense
from pivotlex.vectors.dense import pair_cosines, unit_length
from pivotlex.vectors.sparse import count_cells

_DIMENSIONS = 256
_ANCHORS = 10_000  # the commonest words, against which hubness is measured
_PROPOSALS = 8


def is_encoded(vocabulary: pd.DataFrame) -> Array:
    """Only repeated words are encoded. A term gets the sum of its words' vectors."""
    return np.asarray(vocabulary["is_single_token"] & (vocabulary["frequency"] > 1))


class EncoderFeatures:
    def __init__(self, evidence: CorpusFeatures, files: list[Path], threads: int) -> None:
        profiles = (evidence.source, evidence.target)
        words = [np.load(file).astype(np.float32) for file in files]
        if not all(map(len, words)):
            raise InputError("the corpora repeat no word, so there is nothing to encode")
        # Centring removes the component that only identifies the language.
        words = [unit_length(vectors - vectors.mean(axis=0)) for vectors in words]
        _, axes = np.linalg.eigh(sum(vectors.T @ vectors for vectors in words))
        self.source, self.target = (
            _with_terms(profile, vectors @ axes[:, -_DIMENSIONS:])
            for profile, vectors in zip(profiles, words, strict=True)
        )
        source_anchors, target_anchors = (
            vectors[np.argsort(-profile.traits["frequency"], kind="stable")[:_ANCHORS]]
            for profile, vectors in zip(profiles, (self.source, self.target), strict=True)
        )
        self.source_hubness = hubness(self.source, target_anchors, threads)
        self.target_hubness = hubness(self.target, source_anchors, threads)
        self.scale = self.source_hubness[self.source_hubness > 0].mean()

        rows, columns = (np.flatnonzero(is_encoded(profile.entries)) for profile in profiles)
        sources, targets = self.source[rows], self.target[columns]
        best, _ = nearest_dense(sources, targets, _PROPOSALS, threads, self.target_hubness[columns])
        cells = np.repeat(rows, best.shape[1]), columns[best.ravel()]
        self.candidates = count_cells(*cells, (len(self.source), len(self.target)))

    def features(self, pairs: Pairs, likely: csr_array) -> Features:
        """`likely` holds the first stage's best guesses."""
        rows, columns = pairs.sources, pairs.targets
        cosine = pair_cosines(self.source, self.target, rows, columns) / self.scale
        source_hubness = self.source_hubness[rows] / self.scale
        target_hubness = self.target_hubness[columns] / self.scale
        score = csls(cosine, source_hubness, target_hubness)
        distinct, places = np.unique(rows, return_inverse=True)
        guessed = unit_length(likely[distinct] @ self.target)
        features = {
            "encoder_cosine": cosine,
            "encoder_csls": score,
            "encoder_gap": score - pairs.best_of_source(score),
            "encoder_over_source": cosine - source_hubness,
            "encoder_over_target": cosine - target_hubness,
            "encoder_like_guesses": pair_cosines(guessed, self.target, places, columns)
            / self.scale,
        }
        return {name: np.where(cosine == 0, np.nan, values) for name, values in features.items()}


def _with_terms(profile: Profile, words: Array) -> Array:
    encoded = is_encoded(profile.entries)
    vectors = np.zeros((len(encoded), words.shape[1]), np.float32)
    vectors[encoded] = unit_length(words)
    return np.where(encoded[:, None], vectors, unit_length(profile.parts @ vectors))
