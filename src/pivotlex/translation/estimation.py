"""Scores the phrase pairs or the tuples of an aligned corpus."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import Units
from pivotlex.translation.extraction import Reach, orientations, phrase_pairs, tuples
from pivotlex.translation.hashing import hash_spans
from pivotlex.translation.kneser_ney import discounts
from pivotlex.translation.table import FEATURES, Table
from pivotlex.translation.text import Text, bounds
from pivotlex.translation.tokens import LITERAL

TUPLES = "tuples"
_ORIENTATION_PRIOR = 1.5  # occurrences' worth of the corpus's own shares


@dataclass(frozen=True)
class AlignedCorpus:
    source: Text
    target: Text
    source_ends: Array
    target_ends: Array
    is_genuine: Array
    """For each line, whether a person wrote the target."""

    @classmethod
    def load(cls, corpus: Path, links: Path, direction: Direction) -> "AlignedCorpus":
        source, target = (Text.load(corpus, code) for code in direction)
        ends = (np.load(links / f"{code}.npy") for code in direction)
        return cls(source, target, *ends, np.load(corpus / f"{direction.target}.genuine.npy"))

    @cached_property
    def reaches(self) -> tuple[Reach, Reach]:
        return (
            Reach.of(self.source, self.source_ends, self.target_ends),
            Reach.of(self.target, self.target_ends, self.source_ends),
        )

    def hashes(self, spans: Array) -> tuple[Array, Array]:
        starts, sizes, target_starts, target_sizes = spans.T.copy()
        return (
            hash_spans(self.source.words, starts, sizes),
            hash_spans(self.target.words, target_starts, target_sizes),
        )


def phrase_table(corpus: AlignedCorpus, settings: Units) -> Table:
    spans = _usable(corpus, phrase_pairs(*corpus.reaches, settings.max_words), settings)
    return _score(corpus, spans, settings, with_reordering=True)


def tuple_table(corpus: AlignedCorpus, settings: Units) -> tuple[Table, Text]:
    """Also returns the corpus written in tuples."""
    spans = tuples(*corpus.reaches)
    numbers, keys = pd.factorize(_pair_keys(*corpus.hashes(spans)))
    source, target = (
        np.array(t.vocabulary, object)[t.words] for t in (corpus.source, corpus.target)
    )
    names = [
        f"{'_'.join(source[start : start + size])}|{'_'.join(target[left : left + width])}"
        for start, size, left, width in spans[_examples(numbers)].tolist()
    ]
    named = Text.of([names])
    text = Text(
        named.vocabulary, named.words[numbers], np.searchsorted(spans[:, 0], corpus.source.offsets)
    )
    spans = _usable(corpus, spans[spans[:, 3] <= 2 * settings.max_words], settings)
    table = _score(corpus, spans, settings, with_reordering=False)
    row_keys = _pair_keys(
        np.repeat(table.sources, np.diff(table.offsets)),
        hash_spans(corpus.target.words, table.target_starts, table.target_sizes.astype(np.int32)),
    )
    symbols = np.append(named.words, np.int32(-1))[pd.Index(keys).get_indexer(row_keys)]
    return table._replace(tuples=symbols), text


def _usable(corpus: AlignedCorpus, spans: Array, settings: Units) -> Array:
    """Drops units that lose or invent a literal.

    A word that is translated only inside longer units gets the words that it is linked to.
    """
    ones = np.ones_like(corpus.source_ends)
    links = np.stack([corpus.source_ends, ones, corpus.target_ends, ones], axis=1)
    literals = [bounds(text.test(LITERAL.__eq__)) for text in (corpus.source, corpus.target)]

    def balanced(rows: Array) -> Array:
        is_even = _sums(literals[0], rows[:, :2]) == _sums(literals[1], rows[:, 2:])
        return np.asarray(rows[is_even & (rows[:, 1] <= settings.max_words)])

    spans = balanced(spans)
    is_embedded = np.ones(len(corpus.source.vocabulary), bool)
    is_embedded[corpus.source.words[spans[(spans[:, 1] == 1) & (spans[:, 3] > 0), 0]]] = False
    return np.concatenate([spans, balanced(links[is_embedded[corpus.source.words[links[:, 0]]]])])


def _score(corpus: AlignedCorpus, spans: Array, settings: Units, with_reordering: bool) -> Table:
    source_hashes, target_hashes = corpus.hashes(spans)
    pairs, _ = pd.factorize(_pair_keys(source_hashes, target_hashes))
    examples, counts = _examples(pairs), np.bincount(pairs)
    hashes, sources = np.unique(source_hashes[examples], return_inverse=True)
    targets, _ = pd.factorize(target_hashes[examples])
    del source_hashes, target_hashes

    features = np.zeros((len(FEATURES), len(counts)), np.float32)
    features[0], features[1] = (
        _smoothed(counts, sources, targets),
        _smoothed(counts, targets, sources),
    )
    source_side, target_side = (
        (corpus.source, corpus.source_ends),
        (corpus.target, corpus.target_ends),
    )
    # Of a pair's alignments, the likeliest counts.
    features[2:4] = -np.inf
    for row, sides, own in (
        (2, (*target_side, *source_side), spans[:, 2:]),
        (3, (*source_side, *target_side), spans[:, :2]),
    ):
        weights = _sums(np.append(0, np.cumsum(_lexical_weights(*sides))), own)
        np.maximum.at(features[row], pairs, weights.astype(np.float32))
    features[4] = 1 / counts
    if not corpus.is_genuine.all():
        is_genuine = corpus.is_genuine[corpus.source.line_of_each()][spans[:, 0]]
        genuine = np.bincount(pairs[is_genuine], minlength=len(counts))
        share = (genuine + np.exp(features[0])) / (np.bincount(sources, genuine)[sources] + 1)
        features[5] = np.log(share) - features[0]

    kept, offsets = _best(sources, features[0] + 0.3 * features[2], settings.max_translations)
    reordering = np.zeros((len(kept), 6), np.float16)
    for side, kinds in enumerate(orientations(spans, *corpus.reaches) if with_reordering else ()):
        for kind in range(3):
            seen = np.bincount(pairs[kinds == kind], minlength=len(counts))
            prior = _ORIENTATION_PRIOR * (seen.sum() + 1) / (len(kinds) + 3)
            share = (seen[kept] + prior) / (counts[kept] + _ORIENTATION_PRIOR)
            reordering[:, 3 * side + kind] = np.log(share)
    rows = spans[examples[kept]]
    return Table(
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


def _examples(numbers: Array) -> Array:
    """Where each number first occurs, given that they first occur in rising order."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(numbers), prepend=-1))


def _sums(running: Array, spans: Array) -> Array:
    return np.asarray(running[spans[:, 0] + spans[:, 1]] - running[spans[:, 0]])


def _smoothed(counts: Array, given: Array, other: Array) -> Array:
    """log p(other | given), with Kneser-Ney discounts (Foster, Kuhn and Johnson 2006)."""
    lost = discounts(counts)
    spread = np.bincount(given, lost)[given] * np.bincount(other)[other] / max(len(counts), 1)
    return np.asarray(np.log((counts - lost + spread) / np.bincount(given, counts)[given]))


def _lexical_weights(text: Text, ends: Array, given: Text, given_ends: Array) -> Array:
    """For each token, the log of its mean probability given its partners, or given no word."""
    unlinked = np.flatnonzero(np.bincount(ends, minlength=len(text.words)) == 0)
    places = np.concatenate([ends, unlinked])
    partners = np.concatenate([given.words[given_ends] + 1, np.zeros(len(unlinked), np.int64)])
    pairs, _ = pd.factorize(partners * len(text.vocabulary) + text.words[places])
    probabilities = np.bincount(pairs)[pairs] / np.bincount(partners)[partners]
    return np.asarray(np.log(np.bincount(places, probabilities) / np.bincount(places)))


def _best(groups: Array, log_scores: Array, limit: int) -> tuple[Array, Array]:
    """The best rows of each group, group by group, and where each group starts among them."""
    # The bits of a positive float sort as it does, and one key sorts far quicker than two.
    costs = np.abs(log_scores).astype(np.float32).view(np.int32)
    order = np.argsort((groups.astype(np.int64) << 32) | costs, kind="stable")
    sizes = np.bincount(groups)
    ranks = np.arange(len(order)) - np.repeat(bounds(sizes)[:-1], sizes)
    return order[ranks < limit], bounds(np.minimum(sizes, limit))
