"""A lattice: every way to group a text's pieces into candidate words."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import regex

from pivotlex.compiled import Array, kernel
from pivotlex.hashing import hash_spans
from pivotlex.settings.languages import Language
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.text import frequencies
from pivotlex.terms.candidates import tally

# In pieces. Longer words are found later, as terms.
_LONGEST_RUN, _LONGEST_SPACED = 8, 2
_PIECES_PER_USE = 5_000_000  # A candidate needs two uses, and one more for each so many pieces.


class Lattice(NamedTuple):
    words: Array
    """Places × lengths: the candidate word that starts there, or -1."""
    offsets: Array


class Candidates(NamedTuple):
    lattice: Lattice
    """Of the text, without the listed lines."""
    sizes: Array
    uses: Array
    is_listed: Array
    """These three have a value for each candidate word."""


def find_candidates(pieces: Pieces, language: Language, lines: int) -> Candidates:
    """After so many `lines` of text, each line of `pieces` is a listed word."""
    is_part = regex.compile(language.letter_group or r"[\p{L}\p{M}]+", regex.V1).fullmatch
    fits = np.array([bool(is_part(form)) for form in pieces.forms], bool)[pieces.tokens]
    attaches = np.append(fits & np.roll(fits, 1) & (pieces.spaced == language.spaced), False)
    attaches[pieces.offsets] = False
    keys = pd.factorize(np.array(list(map(language.spelling.key, pieces.forms)), object))[0]
    parts, end = keys[pieces.tokens], pieces.offsets[lines]
    listed_size = np.zeros(len(parts) + 1, np.int32)
    listed_size[pieces.offsets[lines:-1]] = np.diff(pieces.offsets[lines:])

    words = np.full((end, _LONGEST_SPACED if language.spaced else _LONGEST_RUN), -1, np.int32)
    starts, numbers = np.arange(len(parts)), np.zeros(len(parts), np.int64)
    sizes, is_listed, least = list[int](), [], 2 + end // _PIECES_PER_USE
    for size in range(1, words.shape[1] + 1):
        numbers, _, counts = tally(numbers * np.int64(len(keys)) + parts[starts + size - 1])
        in_text = starts < end
        uses = frequencies(numbers[in_text], len(counts))
        is_known = frequencies(numbers[listed_size[starts] == size], len(counts)) > 0
        is_word = uses >= np.where(is_known | (size == 1), 1, least)
        rows = np.where(is_word, len(sizes) + np.cumsum(is_word) - 1, -1)
        words[starts[in_text], size - 1] = rows[numbers[in_text]]
        sizes += [size] * int(is_word.sum())
        is_listed.append(is_known[is_word])
        goes_on = ((uses >= least) | ((uses > 0) & (counts > uses)))[numbers] & attaches[
            starts + size
        ]
        starts, numbers = starts[goes_on], numbers[goes_on]
    lattice = Lattice(words, pieces.offsets[: lines + 1])
    uses = frequencies(words.ravel() + 1, len(sizes) + 1)[1:]
    return Candidates(lattice, np.array(sizes, int), uses, np.concatenate(is_listed))


@kernel
def expected_counts(
    text: Lattice, unigram: Array, table: tuple[Array, ...], others: Array, other_offsets: Array
) -> tuple[Array, Array]:
    """The expected counts of each word untranslated, and of each pair in the table.

    `table` has the arrays of a sparse matrix, candidates × the teacher's words. `others` are those
    words in the first lines.
    """
    words, offsets = text
    bounds, translations, probabilities = table
    untranslated, translated = np.zeros(len(unigram)), np.zeros(len(probabilities))
    share = np.zeros(others.max() + 1 if len(others) else 0)
    longest, last = words.shape[1], len(other_offsets) - 1
    for line in range(len(offsets) - 1):
        start, length = offsets[line], offsets[line + 1] - offsets[line]
        other = others[other_offsets[min(line, last)] : other_offsets[min(line + 1, last)]]
        for translation in other:
            share[translation] += 1 / len(other)
        weights = np.zeros((length, longest))
        # Each is the sum over the segmentations from its place on, divided by that from the next.
        ratios = np.ones(length + longest)
        for place in range(length - 1, -1, -1):
            total, scale = 0.0, 1.0
            for size in range(longest):
                word = words[start + place, size]
                if word >= 0:
                    weights[place, size] = unigram[word]
                    for pair in range(bounds[word], bounds[word + 1]):
                        weights[place, size] += share[translations[pair]] * probabilities[pair]
                    total += weights[place, size] * scale
                scale /= ratios[place + size + 1]
            ratios[place] = total
        reached = np.zeros(length + longest + 1)
        reached[0] = 1
        for place in range(length):
            scale = reached[place]
            for size in range(longest):
                scale /= ratios[place + size]
                if weights[place, size] > 0:
                    word = words[start + place, size]
                    reached[place + size + 1] += scale * weights[place, size]
                    untranslated[word] += scale * unigram[word]
                    for pair in range(bounds[word], bounds[word + 1]):
                        translated[pair] += scale * share[translations[pair]] * probabilities[pair]
        share[other] = 0
    return untranslated, translated


@kernel
def _best_starts(lattice: Lattice, scores: Array) -> Array:
    """Where the words of the likeliest segmentation start, and where the last one ends."""
    words = lattice.words
    best, sizes = np.zeros(len(words) + 1), np.ones(len(words), np.int8)
    for place in range(len(words) - 1, -1, -1):
        best[place] = -np.inf
        for size in range(1, words.shape[1] + 1):
            word = words[place, size - 1]
            if word >= 0 and scores[word] + best[place + size] > best[place] + 1e-4:
                best[place], sizes[place] = scores[word] + best[place + size], size
    starts = [0]
    while starts[-1] < len(words):
        starts.append(starts[-1] + sizes[starts[-1]])
    return np.array(starts)


def best_words(pieces: Pieces, lattice: Lattice, scores: Array) -> Pieces:
    """The segmentation with the highest sum of its words' scores."""
    bounds = _best_starts(lattice, scores)
    starts, sizes = bounds[:-1], np.diff(bounds)
    tokens, examples, _ = tally(hash_spans(pieces.tokens, starts, sizes))
    forms = [
        (" " * bool(pieces.spaced[end - 1])).join(pieces.forms[pieces.tokens[start:end]])
        for start, end in zip(starts[examples], bounds[1:][examples], strict=True)
    ]
    offsets = np.searchsorted(bounds, lattice.offsets)
    return Pieces(np.array(forms, object), tokens, pieces.spaced[starts], offsets)
