"""The ranker's two stages, run over blocks of sources."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.progress import progress
from pivotlex.ranker.features.competition import CompetitionFeatures
from pivotlex.ranker.features.corpora import CorpusFeatures, Features, Pairs
from pivotlex.ranker.features.dictionaries import DictionaryFeatures
from pivotlex.ranker.features.encoder import EncoderFeatures
from pivotlex.ranker.features.phrases import links_with_phrases
from pivotlex.ranker.features.profiles import build_profiles
from pivotlex.ranker.model import RankingModel
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.sparse import keep_rows, stacked, strongest, with_values

_BLOCK_SOURCES = 1000
_SPARE_TARGETS = 15  # the shortlist is this much longer than the lexicon's lists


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


def gather_evidence(inputs: Inputs) -> CorpusFeatures:
    return CorpusFeatures(*build_profiles(inputs), links_with_phrases(inputs))


def second_stage(inputs: Inputs, evidence: CorpusFeatures, first_model: RankingModel) -> Stage:
    threads, usable = inputs.threads, evidence.source.usable
    encodings = [side.files["encoding"] for side in inputs.sides]
    encoder = EncoderFeatures(evidence, encodings, threads) if all(encodings) else None
    dictionaries = (
        DictionaryFeatures.read(inputs, evidence) if inputs.source.files["dictionary"] else None
    )
    proposed = evidence.direct.lines
    if encoder:
        proposed = proposed + encoder.candidates
    if dictionaries:
        proposed = proposed + dictionaries.candidates(threads)

    pool = evidence.candidates(usable, threads) + keep_rows(proposed, usable)
    scores = Stage(pool, evidence.features).score(first_model, threads)
    # The first stage has no encoder or dictionary features, so their candidates always pass.
    best = strongest(scores, inputs.limits.top_k + _SPARE_TARGETS)
    shortlist = best.maximum(scores * (proposed > 0)).sorted_indices()
    competition = CompetitionFeatures(evidence, shortlist)

    def describe(pairs: Pairs) -> Features:
        features = evidence.features(pairs) | competition.features(pairs)
        features |= encoder.features(pairs, competition.likely) if encoder else {}
        return features | (dictionaries.features(pairs) if dictionaries else {})

    return Stage(shortlist, describe)
