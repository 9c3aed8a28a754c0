"""The user's own word vectors, in place of learned ones."""

from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.corpus.sources import fetch_verified
from pivotlex.errors import InputError
from pivotlex.formats.archives import input_files
from pivotlex.formats.files import InputFile
from pivotlex.formats.word_vectors import read_word_vectors
from pivotlex.settings.corpora import VectorSource
from pivotlex.settings.languages import language
from pivotlex.settings.spelling import Spelling
from pivotlex.terms.units import save_listed_units
from pivotlex.vectors.embeddings import WordVectors

_MARKERS = {"</s>", "<s>", "<unk>", "<pad>"}


def save_pretrained_vectors(source: VectorSource, max_words: int, folder: Path) -> None:
    """Writes the vectors, and their words as units."""
    path, spelling = fetch_verified(source), language(source.language).spelling
    with input_files(path, source) as files:
        if len(files) != 1:
            raise InputError(
                f"{source.address} holds {len(files)} files: choose the vectors with its `members`"
            )
        words = _first_words(files[0], max_words, spelling)
    if not words:
        raise InputError(f"{source.address} has no word with a vector")
    texts, vectors = zip(*words.values(), strict=True)
    WordVectors(pd.Index(list(words), "str"), np.stack(vectors)).save(folder)
    save_listed_units(texts, spelling, folder)


def _first_words(file: InputFile, count: int, spelling: Spelling) -> dict[str, tuple[str, Array]]:
    """By key. Of spellings with the same key the first is kept, as it is the commonest."""
    words: dict[str, tuple[str, Array]] = {}
    for text, vector in read_word_vectors(file):
        key = spelling.key(text)
        # As in a corpus, a word has a letter. A vector of zeros has no direction.
        if any(map(str.isalpha, key)) and key not in _MARKERS and vector.any():
            words.setdefault(key, (text, vector))
        if len(words) == count:
            break
    return words
