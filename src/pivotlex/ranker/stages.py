"""The ranker's two stages, run over blocks of sources."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.progress import progress
from pivotlex.ranker.composition.terms import Composition
from pivotlex.ranker.features.competition import CompetitionFeatures
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.dictionaries import DictionaryFeatures
from pivotlex.ranker.features.encoder import EncoderFeatures
from pivotlex.ranker.features.pairs import Features, Pairs
from pivotlex.ranker.features.phrases import links_with_phrases
from pivotlex.ranker.features.profiles import build_profiles
from pivotlex.ranker.model import RankingModel
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.sparse import keep_rows, stacked, strongest, with_values

_BLOCK_SOURCES = 1000
_SPARE_TARGETS = 15  # the shortlist is this much longer than the lexicon's lists
_UNSCORED = 1e-5  # the first stage's score of a candidate that is proposed after it


@dataclass(frozen=True)
class Stage:
    """Candidate pairs, as sources × targets, and the function that gives their features."""

    pool: csr_array
    describe: Callable[[Pairs], Features]

    def pairs(self, rows: Array) -> Pairs:
        return Pairs.of(self.pool[rows], rows)

    def score(self, model: RankingModel, threads: int) -> csr_array:
        """The probabilities of the pool's pairs."""

        def score_block(block: slice) -> csr_array:
            pool = self.pool[block]
            pairs = Pairs.of(pool, np.arange(block.start, block.stop))
            return (
                with_values(pool, model.probabilities(self.describe(pairs))) if pool.nnz else pool
            )

        row_blocks = blocks(self.pool.shape[0], _BLOCK_SOURCES)
        scored = progress(ordered_map(score_block, row_blocks, threads), "Ranking", len(row_blocks))
        return stacked(list(scored))


def gather_evidence(inputs: Inputs, also: Array | None = None) -> CorpusFeatures:
    """`also` are the rows of sources to translate however rare they are."""
    profiles = build_profiles(inputs, np.zeros(0, int) if also is None else also)
    return CorpusFeatures(*profiles, links_with_phrases(inputs))


def first_shortlist(inputs: Inputs, evidence: CorpusFeatures, model: RankingModel) -> csr_array:
    pool = evidence.candidates(evidence.source.usable, inputs.threads)
    scores = Stage(pool, evidence.features).score(model, inputs.threads)
    best = strongest(scores, inputs.limits.top_k + _SPARE_TARGETS)
    return best.maximum(scores * (evidence.direct.lines > 0)).sorted_indices()


def second_stage(
    inputs: Inputs, composition: Composition, dictionaries: DictionaryFeatures | None
) -> Stage:
    evidence, shortlist = composition.evidence, composition.shortlist
    extras: list[Any] = [composition]
    proposed = composition.attested
    if all(side.files["encoding"] for side in inputs.sides):
        extras.append(encoder := EncoderFeatures(inputs, evidence, shortlist))
        proposed = proposed + encoder.candidates
    if dictionaries:
        extras.append(dictionaries)
        proposed = proposed + dictionaries.candidates(inputs.threads)
    proposed = keep_rows(proposed, evidence.source.usable)
    pool = shortlist.maximum(with_values(proposed, np.full(proposed.nnz, _UNSCORED)))
    groups: list[Any] = [evidence, CompetitionFeatures(evidence, pool.sorted_indices()), *extras]
    return Stage(pool, lambda pairs: ChainMap(*(group.features(pairs) for group in groups)))
