"""Bootstrapping (Lee, Wang and Lee, "Bootstrapping-based Bilingual Lexicon Induction", section 3).

    D₀ = the seed
    Wₙ = the orthogonal map that `procrustes` learns from Dₙ
    Dₙ₊₁ = Dₙ and the mutual k-NN pairs of XWₙ and Y whose CPE on the corpus reaches a threshold

This repeats until the dictionary stops growing. Its pairs come first in the lexicon, with the score
1 + CPE and never less than 1. The other neighbours follow with CSLS / 4, which is less than 1.
"""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.errors import InputError
from pivotlex.extractors.embedding.procrustes import align
from pivotlex.extractors.embedding.settings import Bootstrap
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.embeddings import list_dictionaries, load_spaces
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.cpe import PredictiveEffects
from pivotlex.vectors.spaces import Spaces
from pivotlex.vectors.sparse import keep, with_values


def extract(inputs: Inputs, settings: Bootstrap) -> Lexicon:
    spaces, seed = load_spaces(inputs, settings), inputs.seed_pairs()
    source, target = (
        side.sentences("parallel_units", side.entries["is_single_token"].to_numpy())
        for side in inputs.sides
    )
    effects = PredictiveEffects.count(source, target, seed.shape, settings.confounders)
    dictionary, sizes = grow(spaces, seed, effects, settings)

    nearest = align(spaces, dictionary, settings).neighbours(inputs.limits.top_k).scores
    accepted = with_values(dictionary, 1 + effects.of(*dictionary.nonzero()).clip(min=0))
    scores = accepted + (nearest - nearest * dictionary) / 4
    details = {
        "dictionaries": list_dictionaries(inputs, {f"{settings.mutual_neighbours}-NN": dictionary}),
        "iterations": pd.DataFrame({"iteration": range(len(sizes)), "pairs": sizes}),
    }
    return Lexicon(inputs.lexicon(scores).entries, details)


def grow(
    spaces: Spaces, seed: csr_array, effects: PredictiveEffects, settings: Bootstrap
) -> tuple[csr_array, list[int]]:
    """The last dictionary, and the size of each from the seed on."""
    # Words outside the corpus have no CPE. Most words of pretrained vectors may be such.
    in_corpus = [
        effects.translations.sum(axis=axis)[space.rows] > 0
        for axis, space in ((1, spaces.source), (0, spaces.target))
    ]
    if not all(map(np.any, in_corpus)):
        raise InputError("no word of the corpus has a vector: check the `vectors` and the `texts`")
    dictionary, sizes, k = seed, [seed.nnz], settings.mutual_neighbours
    for _ in range(settings.max_iterations):
        pairs = align(spaces, dictionary, settings).among(*in_corpus).neighbours(k).mutual(k)
        passed = keep(pairs, effects.of(*pairs.nonzero()) >= settings.min_cpe)
        dictionary = dictionary.maximum(passed)
        sizes.append(dictionary.nnz)
        if sizes[-1] == sizes[-2]:
            break
    return dictionary, sizes
