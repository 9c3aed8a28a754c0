"""The mapping function (Lee, "Bilingual Word Embedding with parallel corpus", slide 33).

    W = argmin ‖XW - Y‖² + λ ‖W‖²

X and Y hold the monolingual vectors of the seed lexicon, which is read from the bilingual space of
`shuffle-skipgram`. A word's translations are the targets nearest to its mapped vector.
"""

import numpy as np

from pivotlex.extractors.embedding.settings import RidgeMapping
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.embeddings import load_spaces
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.mapping import ridge_map
from pivotlex.vectors.sparse import keep_rows


def extract(inputs: Inputs, settings: RidgeMapping) -> Lexicon:
    joint, spaces = load_spaces(inputs, settings, "joint_embedding"), load_spaces(inputs, settings)
    seed = joint.neighbours(1).mutual(1)
    commonest = joint.source.with_pairs(seed)[: settings.seed_size]
    seed = keep_rows(seed, np.isin(np.arange(seed.shape[0]), commonest))
    mapped = spaces.mapped(ridge_map(*spaces.anchors(seed), settings.regularisation))
    return inputs.lexicon(mapped.neighbours(inputs.limits.top_k).scores)
