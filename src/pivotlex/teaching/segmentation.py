"""Finds words in text that has no spaces, or a space after each syllable.

A line is a sequence of words, each drawn from a unigram model or translated from a word of the
teacher's line. Expectation maximisation learns both over all segmentations (Chung and Gildea 2009).
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.tagging.pieces import Pieces
from pivotlex.teaching.lattice import Candidates, best_words, expected_counts, find_candidates
from pivotlex.terms.words import Sentences
from pivotlex.vectors.counts import Cooccurrence, incidence
from pivotlex.vectors.sparse import (
    divide_rows,
    keep,
    per_value,
    row_best,
    strongest,
    values_at,
    with_values,
)

_ROUNDS, _FIRST_PRUNING = 6, 2
_TRANSLATIONS = 5  # for each candidate word
# The likelihood alone would take any repeated phrase for a word. So each word earns a bonus, each
# count loses a discount, and phrases are pruned.
_BONUS, _DISCOUNT = 8.0, 1.0
# A list of so many of the text's words is a dictionary, and what it lacks is seldom a word.
_DICTIONARY_SHARE, _UNLISTED_ODDS = 0.7, 1e-6
_FUNCTION_RATE, _FUNCTION_SHARE = 2e-3, 0.15
_OWN_SHARE = 0.2  # of a word's uses, for a translation to be its own


def find_words(
    lines: pa.Array, language: Language, teacher: Sentences, listed: Sequence[str]
) -> Pieces:
    """`teacher` has the content words of the first lines. `listed` are known words."""
    pieces = Pieces.split(pa.chunked_array([lines, pa.array(listed, lines.type)]), language)
    candidates = lattice, sizes, uses, is_listed = find_candidates(pieces, language, len(lines))
    counts = uses * 1.0
    table, shares = _likely_translations(candidates, teacher)
    floor = np.where(is_listed, 1, 0.1 * (sizes == 1))
    is_kept = floor > 0
    is_covered = (counts * sizes)[is_listed & (sizes > 1)].sum() > _DICTIONARY_SHARE * len(
        lattice.words
    )
    weights = _BONUS * np.where(is_kept | ~is_covered, 1, _UNLISTED_ODDS)
    untranslated, translated = counts, table.data + _DISCOUNT
    for done in range(_ROUNDS):
        unigram = (np.maximum(untranslated - _DISCOUNT * ~is_kept, 0) + floor) * (weights > 0)
        totals = np.bincount(table.indices, translated, table.shape[1])[table.indices] + 1
        probabilities = np.maximum(translated - _DISCOUNT, 0) / totals * per_value(table, weights)
        model = weights * unigram / unigram.sum(), (table.indptr, table.indices, probabilities)
        untranslated, translated = expected_counts(lattice, *model, teacher.words, teacher.offsets)
        links = with_values(table, translated)
        counts = untranslated + links.sum(axis=1)
        if done >= _FIRST_PRUNING:
            weights[_is_phrase(candidates, counts, links, shares, language.spaced) & ~is_kept] = 0
    # The last pass ignores the teacher, so that the same letters are always cut alike.
    counts = np.where(is_kept | (counts > 1.5), counts, 0) * (weights > 0) + floor
    with np.errstate(divide="ignore"):
        return best_words(pieces, lattice, np.log(counts / counts.sum()))


def _likely_translations(candidates: Candidates, teacher: Sentences) -> tuple[csr_array, csr_array]:
    """Candidates × the teacher's words: the counts to start from, and the shares of lines."""
    words, offsets = candidates.lattice
    own = incidence(
        words.ravel(), offsets[: len(teacher.offsets)] * words.shape[1], len(candidates.sizes)
    )
    other = incidence(teacher.words, teacher.offsets, teacher.words.max(initial=0) + 1)
    pairs = Cooccurrence.count(own, other, threads=1, least_share=0.05)
    joint = keep(pairs.joint, pairs.joint.data >= 2)
    either = per_value(joint, pairs.row_counts) + pairs.column_counts[joint.indices]
    table = strongest(with_values(joint, 2 * joint.data**2 / either), _TRANSLATIONS)
    return table, divide_rows(joint, pairs.row_counts + 1)


def _is_phrase(
    candidates: Candidates, counts: Array, links: csr_array, shares: csr_array, is_spaced: bool
) -> Array:
    """Whether each candidate is made of other words, and has no translation of its own."""
    (words, _), sizes, uses, _ = candidates
    places, is_phrase = np.zeros(len(sizes) + 1, np.int64), np.zeros(len(sizes), bool)
    places[words] = np.arange(len(words))[:, None]
    translation, linked = row_best(links)
    # A single piece is mostly a scrap of a word, unless it is a function word.
    is_function = (counts > _FUNCTION_RATE * counts.sum()) & (linked < _FUNCTION_SHARE * counts)
    is_common = is_function | (counts > 2 * _FUNCTION_RATE * counts.sum())
    is_word = np.append(is_function | ((sizes > 1) & (counts > 2)), False)
    for size in range(2, words.shape[1] + 1):
        own = np.flatnonzero((sizes == size) & (counts > 0.2))
        own_share = values_at(shares, own, translation[own]) * (translation[own] >= 0)
        is_new = np.minimum(own_share, linked[own] / counts[own]) > _OWN_SHARE
        is_divided = np.zeros(len(own), bool)
        for cut in range(1, size):
            parts = np.stack(
                [words[places[own], cut - 1], words[places[own] + cut, size - cut - 1]]
            )
            is_free = is_word[parts] & (2 * counts[parts] > counts[own])
            is_divided |= (is_free | (is_phrase[parts] & (parts >= 0))).all(axis=0)
            # But a syllable that is written apart is a word if a function word is all that is left.
            is_left = is_spaced & (is_common[parts] & (uses[parts] > 4 * uses[own]))[::-1]
            is_divided |= is_left.any(axis=0)
            for part, is_whole in zip(parts, is_word[parts] | is_left, strict=True):
                is_new &= ~is_whole | (2 * values_at(shares, part, translation[own]) < own_share)
        is_phrase[own] = is_divided & ~is_new
    return is_phrase
