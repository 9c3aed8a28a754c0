"""Interpolated modified Kneser-Ney smoothing (Chen and Goodman 1998).

    p(w | h) = (a(hw) - D(a(hw))) / a(h·) + γ(h) p(w | h without its first word)

`a` counts the occurrences of the longest n-grams and of those that open a sentence, and for the
others the distinct words before them. Single words are interpolated with the uniform distribution.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.translation.language_models.ngrams import END, SPECIAL, START, LanguageModel, Ngrams
from pivotlex.translation.text.tokenised import TokenisedText, offsets_of

_FALLBACK_DISCOUNTS = np.array([0, 0.5, 1, 1.5])
_NEVER = -99


class _Level(NamedTuple):
    """The n-grams of one length. Contexts and suffixes are numbered within the level below."""

    context: Array
    word: Array
    suffix: Array
    occurrences: Array


def discounts(counts: Array) -> Array:
    """What each count loses, estimated from how many counts are 1, 2, 3 and 4."""
    n = np.bincount(np.minimum(counts, 5), minlength=5)[1:5]
    amounts = _FALLBACK_DISCOUNTS
    if n.all():
        k = np.arange(1, 4)
        estimated = k - (k + 1) * n[0] / (n[0] + 2 * n[1]) * n[1:] / n[:-1]
        amounts = np.append(0, estimated) if (estimated > 0).all() else amounts
    return np.asarray(amounts[np.minimum(counts, 3)])


def estimate(text: TokenisedText, order: int) -> LanguageModel:
    vocabulary = SPECIAL + text.vocabulary
    levels = _count(text, order, len(vocabulary))
    probabilities, backoffs = [np.array([1 / (len(vocabulary) - 1)])], []
    for level, longer in zip(levels, [*levels[1:], None], strict=True):
        counts = level.occurrences.copy()
        if longer is not None:
            preceded = np.bincount(longer.suffix, minlength=len(counts))
            counts = np.where(preceded > 0, preceded, counts)
        counts[level.word == START] = 0
        discounted, shorter = discounts(counts), probabilities[-1]
        totals = np.bincount(level.context, counts, len(shorter))
        freed = np.bincount(level.context, discounted, len(shorter))
        backoffs.append(np.divide(freed, totals, out=np.ones(len(totals)), where=totals > 0))
        own = (counts - discounted) / np.maximum(totals, 1)[level.context]
        probabilities.append(own + backoffs[-1][level.context] * shorter[level.suffix])

    firsts = offsets_of([len(level) for level in probabilities])
    log_probability = np.log10(np.concatenate(probabilities), dtype=np.float32)
    log_probability[1 + START] = _NEVER

    def nodes(parts: list[Array]) -> Array:
        return np.concatenate([[0], *parts]).astype(np.int32)

    ngrams = Ngrams(
        nodes([level.context + first for level, first in zip(levels, firsts, strict=False)]),
        nodes([level.word for level in levels]),
        nodes([level.suffix + first for level, first in zip(levels, firsts, strict=False)]),
        log_probability,
        np.log10(np.concatenate([*backoffs, np.ones(len(levels[-1].word))]), dtype=np.float32),
    )
    return LanguageModel(vocabulary, ngrams)


def _count(text: TokenisedText, order: int, size: int) -> list[_Level]:
    words = np.full(len(text.words) + 2 * len(text), END)
    words[text.offsets[:-1] + 2 * np.arange(len(text))] = START
    words[np.arange(len(text.words)) + 2 * text.line_numbers() + 1] = text.words + len(SPECIAL)
    root = np.zeros(size, np.int64)
    levels = [_Level(root, np.arange(size), root, np.bincount(words, minlength=size))]
    ending_at = words  # the n-gram that ends at each position, or -1
    for _ in range(1, order):
        ends = np.flatnonzero((ending_at[:-1] >= 0) & (words[1:] != START)) + 1
        numbers, keys = pd.factorize(ending_at[ends - 1] * size + words[ends])
        suffix = np.empty(len(keys), np.int64)
        suffix[numbers] = ending_at[ends]
        levels.append(_Level(keys // size, keys % size, suffix, np.bincount(numbers)))
        ending_at = np.full(len(words), -1)
        ending_at[ends] = numbers
    return levels
