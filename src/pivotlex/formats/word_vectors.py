"""Word vectors as word2vec, fastText and GloVe write them: a word and its numbers a line."""

import re
from collections.abc import Iterator
from itertools import takewhile

import numpy as np

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.text import tidy

_HEADER = re.compile(r"\s*([0-9]+)\s+([0-9]+)\s*")
_NUMBER = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?|nan|-?inf", re.IGNORECASE)
_BINARY_SUFFIXES = (".bin", ".ftz", ".kv", ".model", ".npy")


def read_word_vectors(file: InputFile) -> Iterator[tuple[str, Array]]:
    """In the file's order. The header, which counts the words and the dimensions, may be absent."""
    if file.suffix in _BINARY_SUFFIXES:
        raise InputError(f"{file.name} is a binary model: give its vectors as text, in a .vec file")
    dimensions, promised, found = None, 0, 0
    for number, line in enumerate(file.lines(), 1):
        if not line.strip():
            continue
        if dimensions is None and (header := _HEADER.fullmatch(line)):
            promised, dimensions = map(int, header.groups())
            continue
        place = f"{file.name}, line {number}"
        if "\r" in line.strip():
            raise InputError(
                f"{place}: lines end in a bare carriage return. Save it with LF or CRLF"
            )
        # Not `split()`: other spaces, such as the no-break space, are part of a word.
        word, *fields = line.rstrip().replace("\t", " ").split(" ")
        fields = list(filter(None, fields))
        dimensions = dimensions or _final_numbers(fields)
        # A word may hold spaces, but a number among its parts is likelier one too many.
        parts, numbers = fields[:-dimensions], fields[-dimensions:]
        if not dimensions or len(numbers) < dimensions or _final_numbers(parts):
            raise InputError(
                f"{place}: expected a word and {dimensions or 'its'} numbers, separated by "
                f"spaces, but the line ends in {_final_numbers(fields)}"
            )
        found += 1
        yield tidy(" ".join([word, *parts])), _vector(numbers, place)
    if found < promised:
        raise InputError(
            f"{file.name} is cut short: it has {found:,} of the {promised:,} rows that its first "
            "line counts. Get a new copy, or correct that line"
        )


def _final_numbers(fields: list[str]) -> int:
    return len(list(takewhile(_NUMBER.fullmatch, reversed(fields))))


def _vector(numbers: list[str], place: str) -> Array:
    try:
        with np.errstate(over="ignore"):
            vector = np.array(numbers, np.float32)
    except ValueError as error:
        raise InputError(f"{place}: {error}. Write numbers as in -0.25") from None
    if not np.isfinite(vector).all():
        raise InputError(f"{place}: {numbers[np.isfinite(vector).argmin()]} is no finite number")
    return vector
