import numpy as np
import pandas as pd
import pytest
from handmade import units
from scipy.optimize import linprog

from pivotlex.extractors.terminology.kernel_xgboost import fit_trees
from pivotlex.extractors.terminology.knrm import fit_triplets
from pivotlex.extractors.terminology.settings import KernelXgboost, TermCosine
from pivotlex.representations.term_vectors import entry_words
from pivotlex.settings.methods import Available
from pivotlex.settings.stages import TermIdentification


def test_knrm_reaches_the_least_triplet_loss():
    examples = np.random.default_rng(0).normal(size=(40, 6, 4))
    examples[:, 0] += [1, -1, 0.5, 0]
    leads = (examples[:, :1] - examples[:, 1:]).reshape(-1, 4)
    # The same loss as a linear program: four weights, and a slack for each triplet.
    size = len(leads)
    least = linprog(
        np.r_[np.zeros(4), np.full(size, 1 / size)],
        -np.c_[leads, np.eye(size)],
        -np.ones(size),
        bounds=[(None, None)] * 4 + [(0, None)] * size,
    ).fun
    loss = np.maximum(1 - leads @ fit_triplets(examples), 0).mean()
    assert loss == pytest.approx(least, abs=2e-3)


def test_trees_learn_a_ranking_that_no_linear_layer_can():
    rng = np.random.default_rng(0)
    examples = rng.choice([-1, 1], (200, 6, 2)) * rng.uniform(1, 2, (200, 6, 2))
    examples[:, 0, 0] = rng.uniform(-0.5, 0.5, 200)
    seen, unseen = examples[:100], examples[100:]
    trees = fit_trees(seen, KernelXgboost(trees=10))
    scores = trees.inplace_predict(unseen.reshape(-1, 2)).reshape(-1, 6)
    assert (scores.argmax(axis=1) == 0).mean() > 0.95
    assert ((unseen @ fit_triplets(seen)).argmax(axis=1) == 0).mean() < 0.5


def test_a_term_has_its_content_words_even_one_that_is_cited_in_the_plural():
    found = units(["devoir de/ADP les/DET funérailles//funéraille ./PUNCT"] * 3, "fr")
    keys = pd.Index([*found.table["key"], "unseen"])
    words = [list(keys[row[row >= 0]]) for row in entry_words(found, keys)]
    assert words == [["devoir"], ["funérailles"], ["devoir", "funérailles"], []]


def test_a_studys_own_term_settings_hold_for_strings():
    direct = Available(pivots=False, parallel=True, texts=False, vectors=False, dictionaries=False)
    own = TermCosine().terms(TermIdentification(preset="thesis", max_words=3), direct)
    default = TermCosine().terms(TermIdentification(), direct)
    assert (own.preset, own.max_words, default.max_words) == ("strings", 3, 8)
    thesis = TermIdentification(preset="thesis")
    assert TermCosine(strings=False).terms(thesis, direct).preset == "thesis"
