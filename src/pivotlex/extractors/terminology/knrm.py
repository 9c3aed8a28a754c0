"""K-NRM (Xiong et al. 2017), as a baseline of Yu and Zhang (2022): kernels and one linear layer.

    f(s, t) = w · φ(M)
    loss    = mean of max(0, 1 - f(s, right) + f(s, wrong))

The vectors stay fixed, so the loss is convex in w and is minimised outright, not by Adadelta.
The score is the logistic function of f.
"""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from pivotlex.compiled import Array
from pivotlex.extractors.terminology.settings import Knrm
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.term_pairs import find_pairs

_DECAY = 1e-3  # keeps w finite where the examples are separable


def extract(inputs: Inputs, settings: Knrm) -> Lexicon:
    pairs = find_pairs(inputs, settings)

    def kernels(rows: Array, columns: Array) -> Array:
        return pairs.pooled(rows, columns, settings)[0]

    examples = pairs.examples(kernels, settings.negatives)
    weights = fit_triplets(examples)
    centre = (examples[:, 0] @ weights).mean()
    return pairs.lexicon(lambda rows, columns: expit(kernels(rows, columns) @ weights - centre))


def fit_triplets(examples: Array) -> Array:
    """`examples` is groups × pairs × features, and each group's first pair is the right one."""
    leads = (examples[:, :1] - examples[:, 1:]).reshape(-1, examples.shape[2]).astype(np.float64)

    def loss(weights: Array) -> tuple[float, Array]:
        shortfall = np.maximum(1 - leads @ weights, 0)
        gradient = _DECAY * weights - (shortfall > 0) @ leads / len(leads)
        return shortfall.mean() + _DECAY * weights @ weights / 2, gradient

    return np.asarray(minimize(loss, np.zeros(leads.shape[1]), jac=True, method="L-BFGS-B").x)
