"""Spelling features: shared roots (character n-grams) within a language, and loanwords."""

import re
from collections.abc import Callable

import numpy as np
import pandas as pd
from anyascii import anyascii
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import from_cells, keep, unit_rows, with_values

_ROOT_LETTERS = 5
# From this code point on, a character is a syllable or a word, and so a root by itself.
_FIRST_IDEOGRAPH = "\u2e80"
# Sounds that borrowing tends to confuse become one letter, and vowels are dropped.
_SOUNDS = str.maketrans("cqgfvbdlzj", "kkkppptrss", "aeiouywh")
_DIGRAPHS = re.compile("c(?=[eiyh])|t(?=io)")
_REPEATS = re.compile(r"(.)(?=\1)")
_NOT_LETTERS = re.compile("[^a-z0-9]")


def roots(keys: pd.Series, wanted: Array) -> csr_array:
    """Entries × the character n-grams that several of the wanted entries share."""

    def grams(key: str) -> list[str]:
        if key >= _FIRST_IDEOGRAPH:
            return [*key, *map(str.__add__, key, key[1:])]
        return [f"^{key}"[n : n + _ROOT_LETTERS] for n in range(len(key) - _ROOT_LETTERS + 2)]

    matrix, word_counts = _gram_matrix(keys.where(wanted, "").to_numpy(), grams)
    return unit_rows(keep(with_values(matrix, 1 / np.sqrt(word_counts)), word_counts > 1))


def outer_parts(entries: pd.DataFrame) -> tuple[Array, Array]:
    """The rows of a term's outer words, or of the two words that a compound seems made of.

    Any other word gets its own row twice.
    """
    keys, frequency = entries["key"].tolist(), entries["frequency"].tolist()
    row_of = {key: row for row, key in enumerate(keys)}

    def split(row: int, parts: Array) -> tuple[int, int]:
        key = keys[row]
        if len(parts):
            return row_of.get(parts[0], row), row_of.get(parts[-1], row)
        least = 1 if key >= _FIRST_IDEOGRAPH else _ROOT_LETTERS - 1
        options = [
            (frequency[first] * frequency[last] * (cut * (len(key) - cut)) ** 4, first, last)
            for cut in range(least, len(key) - least + 1)
            if (first := row_of.get(key[:cut])) is not None
            and (last := row_of.get(key[cut:])) is not None
        ]
        return max(options, default=(0, row, row))[1:]

    found = np.array(list(map(split, range(len(keys)), entries["constituents"])), int)
    first, last = found.reshape(-1, 2).T
    return first, last


def romanise(keys: pd.Series) -> Array:
    return np.array([_NOT_LETTERS.sub("", anyascii(key).lower()) for key in keys.tolist()], object)


def consonants(romanised: Array) -> Array:
    return np.array(list(map(_consonants, romanised)), object)


def _consonants(word: str) -> str:
    return _REPEATS.sub("", _DIGRAPHS.sub("s", word).replace("x", "ks").translate(_SOUNDS))


def lookalikes(words: Array, others: Array) -> csr_array:
    """Words × others: the few that each romanised word resembles, in its letters and its sounds."""

    def grams(word: str) -> list[str]:
        texts = (f"^{word}$", f"<{_consonants(word).upper()}>")
        return [text[n : n + 4] for text in texts for n in range(len(text) - 3)]

    both = np.concatenate([words, others])
    matrix, word_counts = _gram_matrix(both, grams)
    matrix = with_values(matrix, np.log1p((both != "").sum() / word_counts))
    best = nearest(matrix[: len(words)], matrix[len(words) :], 4, "cosine", threads=1)
    return with_values(best, best.data**2)


def likeness(ones: Array, others: Array) -> Array:
    """From 0 to 1, pair by pair; 0 where a string is empty."""
    shared = cpdist(ones, others, scorer=Indel.normalized_similarity, dtype=np.float32)
    return np.asarray(shared * (ones != ""))


def _gram_matrix(words: Array, grams: Callable[[str], list[str]]) -> tuple[csr_array, Array]:
    """Words × n-grams, and for each of its values how many words have that n-gram."""
    found = [grams(word) if word else [] for word in words]
    columns, names = pd.factorize(np.array([gram for own in found for gram in own], object))
    rows = np.repeat(np.arange(len(words)), np.array(list(map(len, found)), int))
    matrix = from_cells(rows, columns, np.ones(len(rows)), (len(words), len(names)))
    return matrix, np.bincount(matrix.indices)[matrix.indices]
