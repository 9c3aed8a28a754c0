"""Splits text into pieces (words and punctuation), without a model."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from pivotlex.compiled import Array, blocks, kernel
from pivotlex.settings.languages import Language
from pivotlex.tagging.concatenation import concatenate

_Fields = tuple[Array, Array, Array, Array]
_BLOCK_LINES = 250_000

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}\p{Tibetan}"
_LETTERS = rf"[[\p{{L}}\p{{M}}\p{{N}}\u200c\u200d]--[{_UNSPACED}]]+"
_PIECE = rf"\d+(?:[.,:]\d+)+|{_LETTERS}(?:[-'’·_]{_LETTERS})*|[[{_UNSPACED}]&&\w]+|(\S)\1*"


def splitter(language: Language) -> Callable[[str], list[str]]:
    """Splits a run of text without spaces. The pieces add up to the run."""
    never = "(?!)"
    piece = regex.compile(f"{language.letter_group or never}|{_PIECE}", regex.V1)
    front = regex.compile(rf"(?:{language.proclitics or never})(?=\w)", regex.I)
    back = regex.compile(rf"(?<=\w)(?:{language.enclitics or never})$", regex.I)

    def split_clitics(word: str) -> list[str]:
        if found := front.match(word):
            return [found[0], *split_clitics(word[found.end() :])]
        if found := back.search(word):
            return [*split_clitics(word[: found.start()]), found[0]]
        return [word]

    def split(run: str) -> list[str]:
        if run.isalpha() and run.isascii():
            return [run]
        return [part for word in piece.finditer(run) for part in split_clitics(word[0])]

    return split


@kernel
def expand(
    choices: Array, bounds: Array, rows: Array, spaced: Array, offsets: Array
) -> tuple[Array, Array, Array]:
    """Replaces each choice `c` by `rows[bounds[c]:bounds[c + 1]]`, with no spaces inside."""
    total = 0
    for choice in choices:
        total += bounds[choice + 1] - bounds[choice]
    parts, parts_spaced = np.empty(total, np.int32), np.zeros(total, np.bool_)
    part_offsets = np.zeros_like(offsets)
    filled = 0
    for line in range(len(offsets) - 1):
        for position in range(offsets[line], offsets[line + 1]):
            first = bounds[choices[position]]
            for part in range(first, bounds[choices[position] + 1]):
                parts[filled] = rows[part]
                parts_spaced[filled] = spaced[position] and part == first
                filled += 1
        part_offsets[line + 1] = filled
    return parts, parts_spaced, part_offsets


@dataclass(frozen=True)
class Pieces:
    """Split text, laid out like `TaggedText`."""

    forms: Array
    tokens: Array
    spaced: Array
    offsets: Array

    @classmethod
    def split(cls, lines: pa.Array, language: Language) -> "Pieces":
        # The splitter sees each distinct run once, which is what makes this quick.
        split_run = cache(splitter(language))
        parts = (_split(lines[block], split_run) for block in blocks(len(lines), _BLOCK_LINES))
        forms, tokens, spaced, offsets = concatenate(parts)
        return cls(np.array(forms, object), tokens, spaced, offsets)


def _split(lines: pa.Array, split_run: Callable[[str], list[str]]) -> _Fields:
    runs = pc.split_pattern(pa.chunked_array(lines).combine_chunks(), " ")
    encoded = runs.flatten().dictionary_encode()
    split_runs = pa.array(map(split_run, encoded.dictionary.to_pylist()), pa.list_(pa.string()))
    pieces = split_runs.flatten().dictionary_encode()
    tokens, spaced, offsets = expand(
        encoded.indices.to_numpy(),
        split_runs.offsets.to_numpy(),
        pieces.indices.to_numpy(),
        np.ones(len(encoded), bool),
        runs.offsets.to_numpy().astype(np.int64),
    )
    return pieces.dictionary.to_numpy(zero_copy_only=False), tokens, spaced, offsets
