"""Scores the phrase pairs or the tuples of an aligned corpus."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.hashing import hash_spans
from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import PhraseExtraction
from pivotlex.terms.candidates import tally
from pivotlex.translation.language_models.kneser_ney import discounts
from pivotlex.translation.phrases.extraction import LinkRanges, orientations, phrase_pairs, tuples
from pivotlex.translation.phrases.table import FEATURES, PhraseTable
from pivotlex.translation.text.tokenised import TokenisedText, offsets_of
from pivotlex.translation.text.tokens import LITERAL, is_paired

TUPLES = "tuples"
_ORIENTATION_PRIOR = 1.5  # the pseudo-count that smooths towards the corpus's overall distribution


@dataclass(frozen=True)
class AlignedCorpus:
    source: TokenisedText
    target: TokenisedText
    source_ends: Array
    """The source token of each alignment link."""
    target_ends: Array
    is_human: Array
    """For each line, whether the target is a human translation and not a synthetic one."""

    @classmethod
    def load(cls, corpus: Path, links: Path, direction: Direction) -> "AlignedCorpus":
        source, target = (TokenisedText.load(corpus, code) for code in direction)
        source_ends, target_ends = (np.load(links / f"{code}.npy") for code in direction)
        is_human = np.load(corpus / f"{direction.target}.human.npy")
        return cls(source, target, source_ends, target_ends, is_human)

    @cached_property
    def link_ranges(self) -> tuple[LinkRanges, LinkRanges]:
        return (
            LinkRanges.of(self.source, self.source_ends, self.target_ends),
            LinkRanges.of(self.target, self.target_ends, self.source_ends),
        )

    def hashes(self, spans: Array) -> tuple[Array, Array]:
        starts, sizes, target_starts, target_sizes = spans.T.copy()
        return (
            hash_spans(self.source.words, starts, sizes),
            hash_spans(self.target.words, target_starts, target_sizes),
        )


def phrase_table(corpus: AlignedCorpus, settings: PhraseExtraction) -> PhraseTable:
    spans = _usable_pairs(corpus, phrase_pairs(*corpus.link_ranges, settings.max_words), settings)
    return _score(corpus, spans, settings, with_reordering=True)


def tuple_table(
    corpus: AlignedCorpus, settings: PhraseExtraction
) -> tuple[PhraseTable, TokenisedText]:
    """Also returns the corpus written in tuples."""
    spans = tuples(*corpus.link_ranges)
    keys = _pair_keys(*corpus.hashes(spans))
    numbers, examples, _ = tally(keys)
    source, target = (
        np.array(t.vocabulary, object)[t.words] for t in (corpus.source, corpus.target)
    )
    names = [
        f"{'_'.join(source[start : start + size])}|{'_'.join(target[left : left + width])}"
        for start, size, left, width in spans[examples].tolist()
    ]
    named = TokenisedText.of([names])
    text = TokenisedText(
        named.vocabulary, named.words[numbers], np.searchsorted(spans[:, 0], corpus.source.offsets)
    )
    spans = _usable_pairs(corpus, spans[spans[:, 3] <= 2 * settings.max_words], settings)
    table = _score(corpus, spans, settings, with_reordering=False)
    row_keys = _pair_keys(
        np.repeat(table.sources, np.diff(table.offsets)),
        hash_spans(corpus.target.words, table.target_starts, table.target_sizes.astype(np.int32)),
    )
    symbols = np.append(named.words, np.int32(-1))[pd.Index(keys[examples]).get_indexer(row_keys)]
    return table._replace(tuples=symbols), text


def _usable_pairs(corpus: AlignedCorpus, spans: Array, settings: PhraseExtraction) -> Array:
    """Drops pairs whose sides differ in their number of literals, brackets or quotation marks.

    Adds the links of embedded words, which would otherwise occur only inside longer phrases.
    """
    ones = np.ones_like(corpus.source_ends)
    links = np.stack([corpus.source_ends, ones, corpus.target_ends, ones], axis=1)
    running_counts = [
        (offsets_of(corpus.source.mask(kind)), offsets_of(corpus.target.mask(kind)))
        for kind in (LITERAL.__eq__, is_paired)
    ]

    def balanced(rows: Array) -> Array:
        is_kept = rows[:, 1] <= settings.max_words
        for in_source, in_target in running_counts:
            is_kept &= _span_sums(in_source, rows[:, :2]) == _span_sums(in_target, rows[:, 2:])
        return np.asarray(rows[is_kept])

    spans = balanced(spans)
    is_embedded = np.ones(len(corpus.source.vocabulary), bool)
    is_embedded[corpus.source.words[spans[(spans[:, 1] == 1) & (spans[:, 3] > 0), 0]]] = False
    return np.concatenate([spans, balanced(links[is_embedded[corpus.source.words[links[:, 0]]]])])


def _score(
    corpus: AlignedCorpus, spans: Array, settings: PhraseExtraction, with_reordering: bool
) -> PhraseTable:
    source_hashes, target_hashes = corpus.hashes(spans)
    pairs, examples, counts = tally(_pair_keys(source_hashes, target_hashes))
    hashes, sources = np.unique(source_hashes[examples], return_inverse=True)
    targets, _ = pd.factorize(target_hashes[examples])
    del source_hashes, target_hashes

    features = np.zeros((len(FEATURES), len(counts)), np.float32)
    features[0] = _smoothed(counts, sources, targets)
    features[1] = _smoothed(counts, targets, sources)
    source_side = corpus.source, corpus.source_ends
    target_side = corpus.target, corpus.target_ends
    # A pair that occurs with several alignments gets the highest of their lexical weights.
    features[2:4] = -np.inf
    np.maximum.at(features[2], pairs, _lexical_weights(*target_side, *source_side, spans[:, 2:]))
    np.maximum.at(features[3], pairs, _lexical_weights(*source_side, *target_side, spans[:, :2]))
    features[4] = 1 / counts
    if not corpus.is_human.all():
        is_human = corpus.is_human[corpus.source.line_numbers()][spans[:, 0]]
        human_counts = np.bincount(pairs[is_human], minlength=len(counts))
        human_totals = np.bincount(sources, human_counts)[sources]
        share = (human_counts + np.exp(features[0])) / (human_totals + 1)
        features[5] = np.log(share) - features[0]

    kept, offsets = _best(sources, features[0] + 0.3 * features[2], settings.max_translations)
    reordering = np.zeros((len(kept), 6), np.float16)
    sides = orientations(spans, *corpus.link_ranges) if with_reordering else ()
    for side, kinds in enumerate(sides):
        for kind in range(3):
            seen = np.bincount(pairs[kinds == kind], minlength=len(counts))
            prior = _ORIENTATION_PRIOR * (seen.sum() + 1) / (len(kinds) + 3)
            share = (seen[kept] + prior) / (counts[kept] + _ORIENTATION_PRIOR)
            reordering[:, 3 * side + kind] = np.log(share)
    rows = spans[examples[kept]]
    return PhraseTable(
        hashes,
        offsets,
        rows[:, 2].copy(),
        rows[:, 3].astype(np.int8),
        features.T.astype(np.float16, order="C")[kept],
        reordering,
        np.full(len(kept), -1, np.int8),
    )


def _pair_keys(source_hashes: Array, target_hashes: Array) -> Array:
    return np.asarray(3 * source_hashes + target_hashes)


def _span_sums(running: Array, spans: Array) -> Array:
    return np.asarray(running[spans[:, 0] + spans[:, 1]] - running[spans[:, 0]])


def _smoothed(counts: Array, condition: Array, outcome: Array) -> Array:
    """log p(outcome | condition), with Kneser-Ney discounts (Foster, Kuhn and Johnson 2006)."""
    discounted, totals = discounts(counts), np.bincount(condition, counts)[condition]
    freed = np.bincount(condition, discounted)[condition]
    backoff = freed * np.bincount(outcome)[outcome] / max(len(counts), 1)
    return np.asarray(np.log((counts - discounted + backoff) / totals))


def _lexical_weights(
    text: TokenisedText, ends: Array, aligned: TokenisedText, aligned_ends: Array, spans: Array
) -> Array:
    """For each span, the log probability of its words given their linked words (or NULL)."""
    unlinked = np.flatnonzero(np.bincount(ends, minlength=len(text.words)) == 0)
    places = np.concatenate([ends, unlinked])
    partners = np.concatenate([aligned.words[aligned_ends] + 1, np.zeros(len(unlinked), np.int64)])
    pairs, _ = pd.factorize(partners * len(text.vocabulary) + text.words[places])
    probabilities = np.bincount(pairs)[pairs] / np.bincount(partners)[partners]
    by_token = np.log(np.bincount(places, probabilities) / np.bincount(places))
    return _span_sums(np.append(0, np.cumsum(by_token)), spans).astype(np.float32)


def _best(groups: Array, log_scores: Array, limit: int) -> tuple[Array, Array]:
    """The best rows of each group, group by group, and where each group starts among them."""
    # Positive floats sort like their bit patterns, so group and cost fit into one fast sort key.
    costs = np.abs(log_scores).astype(np.float32).view(np.int32)
    order = np.argsort((groups.astype(np.int64) << 32) | costs, kind="stable")
    sizes = np.bincount(groups)
    ranks = np.arange(len(order)) - np.repeat(offsets_of(sizes)[:-1], sizes)
    return order[ranks < limit], offsets_of(np.minimum(sizes, limit))
