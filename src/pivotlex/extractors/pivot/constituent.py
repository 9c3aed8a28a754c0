"""The constituent-based approach, CTA (Seo 2015, equation 6.1).

    sim(s, t) = α cos(s, t) + β mean over the content words c of t of cos(s, c)

The sum is linear in the target's unit vectors, so it is one dot product with their blend.
"""

import numpy as np
from scipy.sparse import csr_array, diags_array

from pivotlex.extractors.pivot.settings import Constituent
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import distributions, unit_rows


def blend(vectors: csr_array, constituents: csr_array, alpha: float, beta: float) -> csr_array:
    """α × each vector + β × the mean of its constituents'. A word is its own constituent."""
    is_word = diags_array((constituents.sum(axis=1) == 0).astype(np.float32))
    return alpha * vectors + beta * (distributions(constituents) + is_word) @ vectors


def extract(inputs: Inputs, settings: Constituent) -> Lexicon:
    sources, targets = (inputs.frequent(side, terms=True) for side in inputs.sides)
    source, target = (
        unit_rows(inputs.contexts(side, settings.association, settings.context_size))
        for side in inputs.sides
    )
    target = blend(target, inputs.target.constituents, settings.alpha, settings.beta)
    scores = nearest(source[sources], target[targets], inputs.limits.top_k, "dot", inputs.threads)
    return inputs.lexicon(scores, sources, targets)
