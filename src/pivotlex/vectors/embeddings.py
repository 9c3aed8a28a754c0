"""Word embeddings, learned from text."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.settings.stages import Embedding
from pivotlex.terms.words import Sentences
from pivotlex.vectors.skipgram import skipgram

_LEAST_COUNT = 2
_NGRAM_SIZES = (3, 4, 5, 6)
_NGRAM_BUCKETS = 200_000  # fastText's two million take gigabytes


@dataclass(frozen=True)
class WordVectors:
    """The commonest word comes first."""

    keys: pd.Index
    vectors: Array

    def save(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        pd.DataFrame({"key": self.keys}).to_parquet(folder / "keys.parquet")
        np.save(folder / "vectors.npy", self.vectors)

    @classmethod
    def load(cls, folder: Path) -> "WordVectors":
        keys = pd.Index(pd.read_parquet(folder / "keys.parquet")["key"])
        return cls(keys, np.load(folder / "vectors.npy"))


def learn_vectors(sentences: Sentences, keys: Sequence[str], settings: Embedding) -> WordVectors:
    """The sentences hold indices into `keys`."""
    # Cleaning sorts the text, and learning would favour its last lines.
    lines = np.random.default_rng(0).permutation(len(sentences))
    text, _ = sentences.take(lines[np.diff(sentences.offsets)[lines] > 1])
    counts = np.bincount(text.words, minlength=len(keys))
    common = np.argsort(-counts, kind="stable")[: settings.max_words]
    common = common[counts[common] >= _LEAST_COUNT]
    if not len(common):
        raise InputError("the text repeats no word, so no embedding can be learned from it")
    ranks = pd.Index(common).get_indexer(text.words)
    kept = np.flatnonzero(ranks >= 0)
    text = Sentences(ranks[kept], np.searchsorted(kept, text.offsets))
    words = pd.Index(keys, "str")[common]
    parts = _parts(words, _NGRAM_SIZES if settings.algorithm == "fasttext" else ())
    return WordVectors(words, skipgram(text, counts[common], parts, settings))


def _parts(words: pd.Index, ngram_sizes: Sequence[int]) -> Sentences:
    """Each word's own number, then those of its hashed character n-grams."""
    numbers, offsets = [], [0]
    for number, word in enumerate("<" + words + ">"):
        ngrams = (word[at : at + n] for n in ngram_sizes for at in range(len(word) - n + 1))
        numbers += [number, *(len(words) + crc32(n.encode()) % _NGRAM_BUCKETS for n in ngrams)]
        offsets.append(len(numbers))
    return Sentences(np.array(numbers), np.array(offsets))
