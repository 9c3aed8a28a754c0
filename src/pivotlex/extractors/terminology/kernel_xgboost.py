"""Kernel-XGBoost (Yu and Zhang 2022, section 5).

Gaussian kernels pool the cosines of two terms' words into φ(M), and gradient-boosted trees, fitted
with `rank:pairwise` to the seed and five wrong pairs for each right one, score φ(M). The score is
the logistic function of the trees' sum, so several targets of one source may come near 1.
"""

import numpy as np
import xgboost
from scipy.special import expit

from pivotlex.compiled import Array
from pivotlex.extractors.terminology.settings import KernelXgboost
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.term_pairs import OfPairs, TermPairs, TermSide, find_pairs
from pivotlex.vectors.sparse import distributions, pair_products, values_at


def extract(inputs: Inputs, settings: KernelXgboost) -> Lexicon:
    pairs = find_pairs(inputs, settings)
    describe = features(pairs, settings)
    trees = fit_trees(pairs.examples(describe, settings.negatives), settings)
    return pairs.lexicon(lambda *cells: expit(trees.inplace_predict(describe(*cells))))


def fit_trees(examples: Array, settings: KernelXgboost) -> xgboost.Booster:
    """`examples` is groups × pairs × features, and each group's first pair is the right one."""
    groups, size, width = examples.shape
    labels = np.tile(np.arange(size) == 0, groups)
    matrix = xgboost.DMatrix(examples.reshape(-1, width), labels, group=[size] * groups, nthread=1)
    parameters = {"eta": settings.learning_rate, "max_depth": settings.depth, "nthread": 1}
    return xgboost.train({"objective": "rank:pairwise"} | parameters, matrix, settings.trees)


def features(pairs: TermPairs, settings: KernelXgboost) -> OfPairs:
    """The paper's φ sums over the source's words, so a target's surplus words cost nothing, and no
    cosine tells apart two strings of the same words. The other features make up for that.
    """
    if settings.features == "kernels":
        return lambda rows, columns: pairs.pooled(rows, columns, settings)[0]
    overlap, ends = pairs.overlap, (pairs.source, pairs.target)
    traits, counts = list(map(_traits, ends)), (overlap.source_counts, overlap.target_counts)
    parts = distributions(pairs.inputs.target.constituents)

    def describe(rows: Array, columns: Array) -> Array:
        dice, pooled = values_at(overlap.dice, rows, columns), pairs.pooled(rows, columns, settings)
        shared = overlap.shared(rows, columns, dice)
        of_parts = pair_products(overlap.dice, parts, rows, columns)
        # A term with a higher Dice than its own words is probably the complete translation.
        gain = np.divide(dice, of_parts, out=np.zeros_like(dice), where=of_parts > 0)
        described = [pairs.cosines(rows, columns), dice, gain]
        for side, places in enumerate((rows, columns)):
            described += [
                pooled[side] / np.maximum(ends[side].vectors.sizes[places, None], 1),
                dice / overlap.best[side][places],
                shared / counts[side][places],
                traits[side][places],
            ]
        return np.column_stack(described)

    return describe


def _traits(terms: TermSide) -> Array:
    """Features that tell a whole term from a fragment, and a noun from a verb."""
    entries, words = terms.entries, terms.vectors.sizes
    columns = [
        words,
        entries["words"] - words,
        entries["frequency"],
        entries["nested"] / entries["frequency"],
        entries["pmi"],
        entries["NOUN"] + entries["PROPN"],
        entries["VERB"],
    ]
    return np.column_stack(columns).astype(np.float32)
