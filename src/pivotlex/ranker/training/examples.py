"""Training examples: candidate pairs with their features, labelled by gold lists."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.lexicon.keys import keyed
from pivotlex.ranker.composition.terms import Composition
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.dictionaries import DictionaryFeatures
from pivotlex.ranker.features.pairs import Features
from pivotlex.ranker.model import EARLIER, RankingModel
from pivotlex.ranker.stages import Stage, first_shortlist, gather_evidence, second_stage
from pivotlex.ranker.training.trees import learned_features
from pivotlex.representations.inputs import Inputs
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.splitting import Splitter, unseen_units
from pivotlex.terms.vocabulary import merge_units
from pivotlex.vectors.sparse import keep_rows

SOURCE, LABEL, WEIGHT = "source", "label", "weight"
"""The columns beside the features. The weight makes up for the examples that were left out."""
_EASY_SHARE = 0.1  # of the plainly wrong candidates, which are kept
_FIRST_PARTS = 5  # One source in so many teaches the first stage, and no later one.
_UNSEEN_SHARE = 0.1  # of the most sources, for terms that the corpora lack
# Users' dictionaries are of any size: the shares of the two sides' words that are kept.
_COVERAGES = ((1, 1), (1, 1), (0.5, 0.5), (1, 0), (0, 1), (0.1, 0.1))


@dataclass(frozen=True)
class Examples:
    inputs: Inputs
    gold: Sequence[tuple[str, str]]
    held_out: Sequence[Sequence[str]]
    """The sources and the targets that no example may have."""
    most_sources: int

    def write(self, stage: str, models: Path | None, folder: Path) -> None:
        """`models` has the earlier stages. The second stage's examples come with the composed."""
        if models is None:
            pool = self._evidence.candidates(np.isin(self._every_row, self._rows(stage)), 1)
            first = Stage(pool, self._evidence.features)
            self._table(first, self._rows(stage), stage).to_parquet(folder / "first.parquet")
            return
        own = self._with_unseen_terms(folder) if stage == "second" else self
        for name, table in own._later_tables(stage, models):
            table.to_parquet(folder / f"{name}.parquet")

    def _later_tables(self, stage: str, models: Path) -> Iterator[tuple[str, pd.DataFrame]]:
        inputs, evidence, rows = self.inputs, self._evidence, self._rows(stage)
        shortlist = first_shortlist(inputs, evidence, RankingModel.load(models, "first"))
        composition = Composition(evidence, shortlist, inputs.target.language)
        if stage == "second":
            yield stage, self._table(second_stage(inputs, composition, None), rows, stage)
            yield "composed", self._composed(composition.terms(rows))
            return
        earlier = RankingModel.load(models, "second")
        choices = list(self._thinned_dictionaries()) if stage == "dictionary" else [None]
        tables = (
            self._table(
                second_stage(inputs, composition, each), rows[n :: len(choices)], stage, earlier
            )
            for n, each in enumerate(choices)
        )
        yield stage, pd.concat(tables, ignore_index=True)

    @cached_property
    def _located(self) -> tuple[Array, Array]:
        """Each gold pair's source row, and the distinct ones that are not held out."""
        rows = self.inputs.source.locate(source for source, _ in self.gold)
        return rows, np.setdiff1d(rows[rows >= 0], self.inputs.source.locate(self.held_out[0]))

    @cached_property
    def _every_row(self) -> Array:
        return np.arange(len(self.inputs.source.entries))

    @cached_property
    def _evidence(self) -> CorpusFeatures:
        """Rare terms are sources too, as they are when a user asks for them."""
        rows = self._located[1]
        return gather_evidence(
            self.inputs, rows[self.inputs.source.entries["words"].iloc[rows] > 1]
        )

    def _rows(self, stage: str) -> Array:
        """Sources whose translation the corpora lack stay in, to teach low scores."""
        rows = self._located[1][self._evidence.source.usable[self._located[1]]]
        draws = np.array([zlib.crc32(key.encode()) for key in self.inputs.source.keys[rows]], int)
        is_own = (draws % _FIRST_PARTS == 0) == (stage == "first")
        most = self.most_sources // (2 if stage == "first" else 1)
        return np.sort(rows[is_own][np.argsort(draws[is_own], kind="stable")[:most]])

    def _table(
        self, stage: Stage, rows: Array, name: str, earlier: RankingModel | None = None
    ) -> pd.DataFrame:
        pairs = stage.pairs(rows)
        if not len(pairs.sources):
            return pd.DataFrame(columns=[SOURCE, LABEL, WEIGHT], dtype=np.float32)
        features, labels = stage.describe(pairs), pairs.at(self._gold_matrix)
        is_easy = _is_easy(features, name) & (labels == 0)
        is_kept = ~is_easy | (np.random.default_rng(0).random(len(labels)) < _EASY_SHARE)
        is_kept &= ~np.isin(pairs.targets, self.inputs.target.locate(self.held_out[1]))
        columns = {each: features[each] for each in learned_features(features, name)}
        columns |= {EARLIER: earlier.log_odds(features)} if earlier else {}
        columns |= {SOURCE: pairs.sources, LABEL: labels, WEIGHT: _EASY_SHARE ** -(is_easy * 1.0)}
        return pd.DataFrame({n: values[is_kept] for n, values in columns.items()}, dtype=np.float32)

    @cached_property
    def _gold_matrix(self) -> csr_array:
        return self.inputs.locate_pairs(self.gold)[1]

    def _composed(self, terms: pd.DataFrame) -> pd.DataFrame:
        key_of = self.inputs.target.language.spelling.loose_key
        rows, asked = self._located[0].tolist(), set(terms["source"].tolist())
        pairs = zip(rows, self.gold, strict=True)
        right = {(row, key_of(target)) for row, (_, target) in pairs if row in asked}
        keys = keyed(terms.pop("text"), key_of)
        labels = [pair in right for pair in zip(terms["source"], keys, strict=True)]
        table = terms.assign(**{LABEL: labels, WEIGHT: 1}).astype(np.float32)
        return table[~keys.isin(set(map(key_of, self.held_out[1])))]

    def _thinned_dictionaries(self) -> Iterator[DictionaryFeatures]:
        whole, random = (
            DictionaryFeatures.read(self.inputs, self._evidence),
            np.random.default_rng(0),
        )
        for shares in _COVERAGES:
            source, target = (
                keep_rows(words, random.random(words.shape[0]) < share)
                for words, share in zip((whole.source, whole.target), shares, strict=True)
            )
            yield replace(whole, source=source, target=target)

    def _with_unseen_terms(self, folder: Path) -> "Examples":
        """Some gold terms that the corpora lack become entries, as a user's listed terms do."""
        side, language = self.inputs.source, self.inputs.source.language
        pairs = zip(self._located[0].tolist(), self.gold, strict=True)
        terms = sorted(
            {text for row, (text, _) in pairs if row < 0}, key=lambda t: zlib.crc32(t.encode())
        )
        words = set(side.keys[side.entries["words"] == 1].tolist())
        # The vocabulary has no function words, so any short word that it lacks is taken for one.
        short = {word.lower() for term in terms for word in term.split() if len(word) < 4} - words
        splitter = Splitter(language, words, short, Morphology(language).singulars)
        found = ((term, splitter.constituents(term)) for term in terms)
        most = int(_UNSEEN_SHARE * self.most_sources)
        if not (parts := dict(islice((each for each in found if len(each[1]) > 1), most))):
            return self
        new = merge_units([unseen_units(parts, language)], language)
        vocabulary = folder / "vocabulary.parquet"
        new = new[~new["key"].isin(side.keys)]
        pd.concat([side.entries, new], ignore_index=True).to_parquet(vocabulary)
        files = {**self.inputs.files, "source_vocabulary": vocabulary}
        return replace(self, inputs=replace(self.inputs, files=files))


def _is_easy(features: Features, stage: str) -> Array:
    if stage == "first":
        names = ("lemma_both_relative", "whole_both_relative", "direct_whole_both_relative")
        return np.asarray(np.max([features[name] for name in names], axis=0) < 0.05)
    # A candidate that something else than the first stage favours is never easy.
    names = ("by_parts_relative", "listed_forward_relative", "encoder_favour")
    favour = np.max([features[name] for name in names if name in features], axis=0)
    return np.asarray(
        (features["first"] < 0.02) & (features["first_relative"] < 0.15) & ~(favour > 0.2)
    )
