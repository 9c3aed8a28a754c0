"""Tokenised text as an array of token ids, and operations on ranges of such arrays."""

import json
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from pathlib import Path

import numpy as np

from pivotlex.compiled import Array


@dataclass(frozen=True)
class TokenisedText:
    vocabulary: list[str]
    words: Array
    """Each token's place in the vocabulary."""
    offsets: Array
    """Where each line starts, and where the last one ends."""

    @classmethod
    def of(cls, lines: Iterable[Sequence[str]]) -> "TokenisedText":
        numbers: dict[str, int] = defaultdict(count().__next__)
        words, offsets = array("i"), [0]
        for line in lines:
            words.extend(map(numbers.__getitem__, line))
            offsets.append(len(words))
        return cls(list(numbers), np.array(words, np.int32), np.array(offsets, np.int64))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def lines(self) -> Iterator[list[str]]:
        tokens = np.array(self.vocabulary, object)[self.words].tolist()
        return (tokens[start:end] for start, end in pairwise(self.offsets.tolist()))

    def line_numbers(self) -> Array:
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.offsets))

    def mask(self, predicate: Callable[[str], object]) -> Array:
        """For each token, whether the predicate holds."""
        return np.array([bool(predicate(word)) for word in self.vocabulary], bool)[self.words]

    def mapped(self, change: Callable[[str], str], where: Array | None = None) -> "TokenisedText":
        """Changes every token, or those of a mask. The new vocabulary has only words in use."""
        size = len(self.vocabulary)
        words = self.words + np.int32(size) * (True if where is None else where)
        used = np.flatnonzero(np.bincount(words))
        new = TokenisedText.of(
            [[change(self.vocabulary[n - size]) if n >= size else self.vocabulary[n] for n in used]]
        )
        numbers = np.zeros(2 * size, np.int32)
        numbers[used] = new.words
        return TokenisedText(new.vocabulary, numbers[words], self.offsets)

    def select_lines(self, lines: Array) -> "TokenisedText":
        """The lines of a mask."""
        sizes = np.diff(self.offsets)
        return TokenisedText(
            self.vocabulary, self.words[np.repeat(lines, sizes)], offsets_of(sizes[lines])
        )

    def save(self, folder: Path, name: str) -> None:
        write_json(self.vocabulary, folder / f"{name}.json")
        np.savez(folder / f"{name}.npz", words=self.words, offsets=self.offsets)

    @classmethod
    def load(cls, folder: Path, name: str) -> "TokenisedText":
        with np.load(folder / f"{name}.npz") as arrays:
            return cls(json.loads((folder / f"{name}.json").read_bytes()), **arrays)


def offsets_of(sizes: Array | Sequence[int]) -> Array:
    """Where runs of these sizes start, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def ranges(starts: Array, sizes: Array) -> Array:
    """The numbers of every range, one range after another."""
    offsets = offsets_of(sizes)
    return np.asarray(np.repeat(starts - offsets[:-1], sizes) + np.arange(offsets[-1]))


def padded(words: Array, starts: Array, sizes: Array) -> Array:
    """One row for each span of the words, padded with -1."""
    is_inside = np.arange(sizes.max(initial=1)) < sizes[:, None]
    rows = np.full(is_inside.shape, -1, np.int32)
    rows[is_inside] = words[ranges(starts, sizes)]
    return rows


def write_json(value: object, path: Path) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
