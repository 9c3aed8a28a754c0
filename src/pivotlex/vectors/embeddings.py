"""Word embeddings, learned by gensim."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.settings.stages import Embedding
from pivotlex.terms.words import Sentences

_LEAST_COUNT = 2
_SUBWORD_BUCKETS = 200_000  # gensim's two million take gigabytes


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
    """Skip-gram with negative sampling, on one thread: more would not be repeatable."""
    from gensim.models import FastText, Word2Vec

    # Cleaning sorts the text, and the last lines must not have the last word.
    shuffled, _ = sentences.take(np.random.default_rng(0).permutation(len(sentences)))
    words = np.array(keys, object)[shuffled.words]
    lines = [line.tolist() for line in np.split(words, shuffled.offsets[1:-1]) if len(line) > 1]
    learner = {"skip-gram": Word2Vec, "fasttext": FastText}[settings.algorithm]
    model = learner(
        sg=1,
        vector_size=settings.dimensions,
        window=settings.window,
        negative=settings.negatives,
        sample=settings.subsampling,
        min_count=_LEAST_COUNT,
        max_final_vocab=settings.max_words,
        workers=1,
        **({"bucket": _SUBWORD_BUCKETS} if learner is FastText else {}),
    )
    model.build_vocab(lines)
    if not len(model.wv):
        raise InputError("the text repeats no word, so no embedding can be learned from it")
    model.train(lines, total_examples=len(lines), epochs=settings.epochs)
    return WordVectors(pd.Index(model.wv.index_to_key, "str"), model.wv.vectors)
