"""The ranker's two stages, run over blocks of sources."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.ranked.encoded import Encoded
from pivotlex.extractors.ranked.evidence import Evidence, Features, Pairs
from pivotlex.extractors.ranked.listed import Listed
from pivotlex.extractors.ranked.model import Model
from pivotlex.extractors.ranked.phrases import links_with_phrases
from pivotlex.extractors.ranked.profiles import Profile, build_profiles
from pivotlex.extractors.ranked.rivalry import Rivalry
from pivotlex.progress import progress
from pivotlex.shards import Shard
from pivotlex.vectors.sparse import keep_rows, stacked, strongest, with_values

_BLOCK_SOURCES = 1000
_SPARE_TARGETS = 15  # the shortlist is this much longer than the lexicon's lists


@dataclass(frozen=True)
class Stage:
    """Pairs to judge, as sources × targets, and how to describe them."""

    pool: csr_array
    describe: Callable[[Pairs], Features]

    def pairs(self, rows: Array) -> Pairs:
        return Pairs.of(self.pool[rows], rows)

    def score(self, model: Model, threads: int, rows: slice = slice(None)) -> csr_array:
        """The probabilities of those rows of the pool."""
        first, last, _ = rows.indices(self.pool.shape[0])

        def score_block(block: slice) -> csr_array:
            sources = np.arange(first + block.start, first + block.stop)
            pool = self.pool[first + block.start : first + block.stop]
            pairs = Pairs.of(pool, sources)
            return (
                with_values(pool, model.probabilities(self.describe(pairs))) if pool.nnz else pool
            )

        row_blocks = blocks(last - first, _BLOCK_SOURCES)
        scored = progress(ordered_map(score_block, row_blocks, threads), "Ranking", len(row_blocks))
        return stacked(list(scored))


def gather_evidence(inputs: Inputs) -> Evidence:
    def build() -> tuple[dict[str, Any], dict[str, Any], UnitLinks]:
        source, target = build_profiles(inputs)
        return vars(source), vars(target), links_with_phrases(inputs)

    source, target, direct = inputs.shards.once("profiles", build)
    return Evidence(Profile(**source), Profile(**target), UnitLinks(*direct))


def first_stage(evidence: Evidence, sources: Array, threads: int) -> Stage:
    return Stage(evidence.candidates(sources, threads), evidence.features)


def second_stage(inputs: Inputs, evidence: Evidence, first_model: Model) -> Stage:
    layout, threads, usable = inputs.layout, inputs.threads, evidence.source.usable
    encoded = Encoded(evidence, layout.encodings, threads) if layout.encodings else None
    listed = Listed.read(inputs, evidence) if layout.dictionaries else None
    proposed = evidence.direct.lines
    if encoded:
        proposed = proposed + encoded.candidates
    if listed:
        proposed = proposed + listed.candidates(threads)

    def shortlist_shard(shard: Shard) -> csr_array:
        rows, own = shard.of(len(usable)), np.zeros_like(usable)
        own[rows] = usable[rows]
        first = first_stage(evidence, own, threads)
        first = Stage(first.pool + keep_rows(proposed, own), first.describe)
        scores = first.score(first_model, threads, rows)
        # The first stage knows no encoder and no dictionary, and must not drop what they propose.
        best = strongest(scores, inputs.limits.top_k + _SPARE_TARGETS)
        return best.maximum(scores * (proposed[rows] > 0)).sorted_indices()

    shortlist = stacked(inputs.shards.map("shortlist", shortlist_shard))
    rivalry = Rivalry(evidence, shortlist)

    def describe(pairs: Pairs) -> Features:
        features = evidence.features(pairs) | rivalry.features(pairs)
        features |= encoded.features(pairs, rivalry.likely) if encoded else {}
        return features | (listed.features(pairs) if listed else {})

    return Stage(shortlist, describe)
