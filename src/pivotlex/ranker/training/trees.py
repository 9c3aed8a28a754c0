"""Each model's trees: their size, and the features that they may use."""

import re
from collections.abc import Iterable
from typing import Any

import pandas as pd
import xgboost

from pivotlex.compiled import Array
from pivotlex.ranker.features.pairs import Features
from pivotlex.ranker.model import EARLIER, PRIOR, RankingModel

# Positive examples are rare, so the first step would overshoot without `max_delta_step`.
_TREES = {"objective": "binary:logistic", "max_delta_step": 2, "max_bin": 128, "seed": 0}
_LARGE = _TREES | {
    "eta": 0.08,
    "max_depth": 7,
    "min_child_weight": 20,
    "colsample_bynode": 0.4,
    "lambda": 20,
}
_SMALL = _LARGE | {"max_depth": 5, "min_child_weight": 5}
TREES: dict[str, tuple[int, dict[str, Any]]] = {
    # The first stage sees every candidate, so it is kept small.
    "first": (70, _LARGE | {"eta": 0.25, "max_depth": 6}),
    "second": (450, _LARGE | {"colsample_bynode": 0.25}),
    "composed": (400, _SMALL | {"eta": 0.04, "min_child_weight": 2, "lambda": 10}),
    "encoder": (200, _SMALL),
    "dictionary": (120, _LARGE | {"max_depth": 4}),
    "seed": (160, _SMALL),
    # A low learning rate and strong regularisation keep a few marks from changing much.
    "user": (60, _TREES | {"eta": 0.05, "max_depth": 4, "min_child_weight": 10, "lambda": 50}),
}
"""The most rounds, and XGBoost's parameters."""

# These tell a language or a tagger from another, and say nothing of a pair.
_IDENTIFYING = "(own|other)_(WORD|letters|general_rate|usual_script)"
_CONTEXT = f"{EARLIER}|first(_best|_relative)?|same_tag"
_FEATURES = {
    "first": r"""
        (whole|lemma)_(forward|both)(_relative)? | (whole|lemma)_backward
        | (lemma|whole|topic|likelihood|wide|composed|pivot_words|source_roots)(_relative)?
        | target_roots | (source|target)_spelled | best_(whole_both|lemma)
        | direct_(whole|agreed)(_both(_relative)?)? | direct_whole_(forward|backward) | direct_lines
        | rate_ratio | pivot_size_gap | same_(pivot_)?tag | own_linked_directly
        | (own|other)_(frequency|words|linked_whole|pivot_share)
        | other_(solid|NOUN|nested|pmi|derived|label|keyness)
    """,
    "encoder": f"encoder_.* | {_CONTEXT} | (own|other)_(frequency|words) | other_NOUN",
    "dictionary": f"listed_.* | {_CONTEXT}",
}


def learned_features(names: Iterable[str], stage: str) -> list[str]:
    wanted = re.compile(_FEATURES.get(stage, f"(?!{_IDENTIFYING}$).*"), re.VERBOSE)
    return list(filter(wanted.fullmatch, names))


def adapted(model: RankingModel, features: Features, labels: Array, stage: str) -> RankingModel:
    """With more trees, which correct the model on these examples."""
    rounds, parameters = TREES[stage]
    table = pd.DataFrame({name: features[name] for name in features if name != PRIOR})
    examples = xgboost.DMatrix(table, labels, base_margin=model.log_odds(features))
    neutral = {"base_score": 0.5, "nthread": 1}
    return RankingModel((*model.boosters, xgboost.train(parameters | neutral, examples, rounds)))
