"""Bilingual skip-gram (Lee's slides): one space, learned from interleaved sentence pairs."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from pivotlex.settings.stages import Embedding
from pivotlex.terms.words import Sentences
from pivotlex.vectors.embeddings import WordVectors, learn_vectors


def interleave(left: Sentences, right: Sentences) -> Sentences:
    """Merges each pair in the ratio of its lengths; each side keeps its order."""
    places = []
    for side in (left, right):
        sizes = np.diff(side.offsets)
        lines = np.repeat(np.arange(len(side)), sizes)
        places.append(lines + (np.arange(len(lines)) - side.offsets[lines] + 0.5) / sizes[lines])
    order = np.argsort(np.concatenate(places), kind="stable")
    return Sentences(np.concatenate([left.words, right.words])[order], left.offsets + right.offsets)


def learn_joint_vectors(
    texts: Sequence[Sentences], keys: Sequence[pd.Series], settings: Embedding
) -> list[WordVectors]:
    """Each side's part of the space. A prefix keeps apart words that both sides spell alike."""
    left, right = texts
    merged = interleave(left, Sentences(right.words + len(keys[0]), right.offsets))
    space = learn_vectors(merged, pd.concat(["<" + keys[0], ">" + keys[1]]), settings)
    sides = (space.keys.str.startswith(mark) for mark in "<>")
    return [WordVectors(space.keys[own].str[1:], space.vectors[own]) for own in sides]
