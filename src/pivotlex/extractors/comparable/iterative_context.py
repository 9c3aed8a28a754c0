"""The iterative approach, IA, which Seo (2015) only cites.

It runs `context`, adds the surest pairs to the seed, and repeats until nothing is added. A pair is
sure if both words are frequent, each is the other's best match, and the source is new to the seed.
"""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.extractors.comparable.settings import IterativeContext
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.windows import ComparableTexts
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import keep, keep_rows


def sure_pairs(texts: ComparableTexts, seed: csr_array, settings: IterativeContext) -> csr_array:
    source, target = (
        keep_rows(vectors, words.frequency >= settings.min_count)
        for vectors, words in zip(texts.translated(seed), (texts.source, texts.target), strict=True)
    )
    similarity, threads = settings.similarity, texts.inputs.threads
    forward = nearest(keep_rows(source, np.diff(seed.indptr) == 0), target, 1, similarity, threads)
    forward = keep(forward, forward.data >= settings.threshold)
    backward = nearest(keep_rows(target, forward.sum(axis=0) > 0), source, 1, similarity, threads)
    return (forward.multiply(backward.T) > 0).astype(np.float32)


def extract(inputs: Inputs, settings: IterativeContext) -> Lexicon:
    texts = ComparableTexts.read(inputs, settings)
    seed = texts.seed()
    sizes = [seed.nnz]
    while len(sizes) <= settings.rounds and (added := sure_pairs(texts, seed, settings)).nnz:
        seed += added
        sizes.append(seed.nnz)
    source, target = texts.translated(seed)
    scores = nearest(source, target, inputs.limits.top_k, settings.similarity, inputs.threads)
    return texts.lexicon(scores, rounds=pd.DataFrame({"pairs": sizes}))
