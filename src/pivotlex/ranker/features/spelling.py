"""Spelling features: shared roots (character n-grams) within a language, and loanwords."""

import re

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
from pivotlex.vectors.sparse import count_cells, from_cells, keep, unit_rows, with_values

_NOT_LETTERS = re.compile("[^a-z0-9\n]")
_LITERAL = r"(?<![A-Za-zÀ-ž])[A-Z]+(?![A-Za-zÀ-ž'’])|[0-9]+"


def roots(keys: pd.Series, wanted: Array, language: Language) -> csr_array:
    """Entries × the character n-grams that several of the wanted entries share."""
    is_root, size = regex.compile(language.root_character).match, language.root_letters

    def grams(key: str) -> list[str]:
        if is_root(key):
            return [*key, *map(str.__add__, key, key[1:])]
        return [f"^{key}"[n : n + size] for n in range(len(key) - size + 2)]

    words = keys.str.lower().where(wanted, "").tolist()
    matrix, word_counts = _gram_matrix([grams(word) if word else [] for word in words])
    return unit_rows(keep(with_values(matrix, 1 / np.sqrt(word_counts)), word_counts > 1))


def spelled(keys: pd.Series, language: Language) -> dict[str, Array]:
    """The keys romanised (`letters`), and reduced to their `sounds`."""
    numbers, distinct = pd.factorize(keys)
    # All the words are rewritten at once, as the lines of one text.
    letters = _NOT_LETTERS.sub("", "\n".join(map(anyascii, distinct.tolist())).lower())
    texts = {"letters": letters, "sounds": rewritten(letters, language.sounds)}
    return {name: np.array(text.split("\n"), object)[numbers] for name, text in texts.items()}


def lookalikes(own: dict[str, Array], other: dict[str, Array]) -> csr_array:
    """Words × others: the few that each word resembles, in its letters and its sounds."""

    def grams(word: tuple[str, str]) -> list[str]:
        texts = (f"^{word[0]}$", f"<{word[1].upper()}>") if word[0] else ()
        return [text[n : n + 4] for text in texts for n in range(len(text) - 3)]

    both = [word for s in (own, other) for word in zip(s["letters"], s["sounds"], strict=True)]
    matrix, word_counts = _gram_matrix(list(map(grams, both)))
    matrix = with_values(matrix, np.log1p(sum(bool(word) for word, _ in both) / word_counts))
    size = len(own["letters"])
    best = nearest(matrix[:size], matrix[size:], 4, "cosine", threads=1)
    return with_values(best, best.data**2)


def literals(sources: pd.Series, targets: pd.Series) -> tuple[csr_array, csr_array]:
    """Each side's entries × the acronyms, lone capitals and numbers that a translation keeps."""
    texts = pd.concat([sources, targets], ignore_index=True)
    found = texts[texts.str.contains(r"[A-Z0-9]")].str.findall(_LITERAL).explode().dropna()
    columns, names = pd.factorize(found)
    matrix = count_cells(found.index.to_numpy(int), columns, (len(texts), len(names) + 1))
    return matrix[: len(sources)].minimum(1), matrix[len(sources) :].minimum(1)


def likeness(ones: Array, others: Array) -> Array:
    """From 0 to 1, pair by pair; 0 where a string is empty."""
    shared = cpdist(ones, others, scorer=Indel.normalized_similarity, dtype=np.float32)
    return np.asarray(shared * (ones != ""))


def _gram_matrix(found: list[list[str]]) -> tuple[csr_array, Array]:
    """Words × n-grams, and for each of its values how many words have that n-gram."""
    columns, names = pd.factorize(np.array([gram for own in found for gram in own], object))
    rows = np.repeat(np.arange(len(found)), np.array(list(map(len, found)), int))
    matrix = from_cells(rows, columns, np.ones(len(rows)), (len(found), len(names)))
    return matrix, np.bincount(matrix.indices)[matrix.indices]
