"""Spelling features: shared roots (character n-grams) within a language, and loanwords."""

import re
from collections.abc import Callable

import numpy as np
import pandas as pd
import regex
from anyascii import anyascii
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.settings.spelling import rewritten
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import from_cells, keep, unit_rows, with_values

_NOT_LETTERS = re.compile("[^a-z0-9]")


def roots(keys: pd.Series, wanted: Array, language: Language) -> csr_array:
    """Entries × the character n-grams that several of the wanted entries share."""
    is_root, size = regex.compile(language.root_character).match, language.root_letters

    def grams(key: str) -> list[str]:
        if is_root(key):
            return [*key, *map(str.__add__, key, key[1:])]
        return [f"^{key}"[n : n + size] for n in range(len(key) - size + 2)]

    matrix, word_counts = _gram_matrix(keys.str.lower().where(wanted, "").to_numpy(), grams)
    return unit_rows(keep(with_values(matrix, 1 / np.sqrt(word_counts)), word_counts > 1))


def outer_parts(entries: pd.DataFrame, language: Language) -> tuple[Array, Array]:
    """The rows of a term's outer words, or of the two words that a compound seems made of.

    Any other word gets its own row twice.
    """
    keys, frequency = entries["key"].tolist(), entries["frequency"].tolist()
    row_of = {key: row for row, key in enumerate(keys)}
    is_root = regex.compile(language.root_character).match
    # Inside a compound, a noun has no capital, and the first part may end in a linking letter.
    lasts = row_of | {key.lower(): row for key, row in row_of.items() if key[:1].isupper()}
    firsts = {key + end: row for end in language.linking_letters for key, row in lasts.items()}
    firsts |= lasts

    def split(row: int, parts: Array) -> tuple[int, int]:
        key = keys[row].lower()
        if len(parts):
            return row_of.get(parts[0], row), row_of.get(parts[-1], row)
        least = 1 if is_root(key) else language.root_letters - 1
        options = [
            (frequency[first] * frequency[last] * (cut * (len(key) - cut)) ** 4, first, last)
            for cut in range(least, len(key) - least + 1)
            if (first := firsts.get(key[:cut])) is not None
            and (last := lasts.get(key[cut:])) is not None
        ]
        return max(options, default=(0, row, row))[1:]

    found = np.array(list(map(split, range(len(keys)), entries["constituents"])), int)
    first, last = found.reshape(-1, 2).T
    return first, last


def spelled(keys: pd.Series, language: Language) -> dict[str, Array]:
    """The keys romanised (`letters`), and reduced to their `sounds`."""
    letters = [_NOT_LETTERS.sub("", anyascii(key).lower()) for key in keys.tolist()]
    sounds = [rewritten(word, language.sounds) for word in letters]
    return {"letters": np.array(letters, object), "sounds": np.array(sounds, object)}


def lookalikes(own: dict[str, Array], other: dict[str, Array]) -> csr_array:
    """Words × others: the few that each word resembles, in its letters and its sounds."""

    def grams(word: str) -> list[str]:
        return [text[n : n + 4] for text in word.split() for n in range(len(text) - 3)]

    words, others = (
        np.where(
            each["letters"] != "", "^" + each["letters"] + "$ <" + _upper(each["sounds"]) + ">", ""
        )
        for each in (own, other)
    )
    both = np.concatenate([words, others])
    matrix, word_counts = _gram_matrix(both, grams)
    matrix = with_values(matrix, np.log1p((both != "").sum() / word_counts))
    best = nearest(matrix[: len(words)], matrix[len(words) :], 4, "cosine", threads=1)
    return with_values(best, best.data**2)


def _upper(words: Array) -> Array:
    return np.array(list(map(str.upper, words)), object)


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
