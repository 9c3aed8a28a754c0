"""A back-off n-gram model, as a tree of n-grams."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array
from pivotlex.translation.text.tokenised import write_json

SPECIAL = ["<unk>", "<s>", "</s>"]
UNKNOWN, START, END = range(3)


class Ngrams(NamedTuple):
    """Node 0 is the empty n-gram, node `1 + w` is the word `w`, and longer n-grams follow."""

    context: Array
    """The node without the last word."""
    word: Array
    suffix: Array
    """The node of the longest n-gram that this one ends in."""
    log_probability: Array
    """To base 10, as in ARPA files."""
    log_backoff: Array


class LanguageModel(NamedTuple):
    vocabulary: list[str]
    """Starts with `SPECIAL`."""
    ngrams: Ngrams
    classes: dict[str, str] | None = None
    """For a model over classes, the words whose class is not their ending."""

    def save(self, folder: Path) -> None:
        write_json([self.vocabulary, self.classes], folder / "vocabulary.json")
        np.savez(folder / "ngrams.npz", **self.ngrams._asdict())

    @classmethod
    def load(cls, folder: Path) -> "LanguageModel":
        vocabulary, classes = json.loads((folder / "vocabulary.json").read_bytes())
        with np.load(folder / "ngrams.npz") as arrays:
            return cls(vocabulary, Ngrams(**arrays), classes)
