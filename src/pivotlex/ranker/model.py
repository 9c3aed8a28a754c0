"""Gradient-boosted trees: training them, and reading probabilities from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import xgboost

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.ranker.features.corpora import Features
from pivotlex.ranker.forest import Forest

LABEL, WEIGHT = "label", "weight"
PRIOR = "prior"
"""A feature that holds log-odds to start from, where there is one."""

# Positive examples are rare, so the first step would overshoot without `max_delta_step`.
_SHARED = {"objective": "binary:logistic", "max_delta_step": 2, "max_bin": 128, "seed": 0}
_LARGE = {
    "eta": 0.08,
    "max_depth": 7,
    "min_child_weight": 20,
    "colsample_bynode": 0.4,
    "lambda": 20,
}
# A stage's rounds and parameters. The first stage sees every candidate, so it is kept small.
_STAGES = {
    "first": (70, _LARGE | {"eta": 0.25, "max_depth": 6}),
    "second": (400, _LARGE),
    "encoder": (300, _LARGE),
}
# A low learning rate and strong regularisation keep a few examples from changing much.
_CORRECTIONS = {
    "user": (60, {"eta": 0.05, "max_depth": 4, "min_child_weight": 10, "lambda": 50}),
    "seed": (160, _LARGE | {"max_depth": 5, "min_child_weight": 5}),
    "dictionary": (120, _LARGE | {"max_depth": 4}),
}


@dataclass(frozen=True)
class RankingModel:
    """Boosters whose log-odds add up."""

    boosters: tuple[xgboost.Booster, ...]

    @classmethod
    def load(cls, folder: Path, stage: str) -> "RankingModel":
        path = folder / f"{stage}.ubj"
        try:
            return cls((xgboost.Booster({"nthread": 1}, model_file=bytearray(path.read_bytes())),))
        except (OSError, xgboost.core.XGBoostError):
            raise InputError(f"{path} is missing, or is no ranking model") from None

    @cached_property
    def _forests(self) -> list[Forest]:
        return list(map(Forest.of, self.boosters))

    def log_odds(self, features: Features) -> Array:
        total = np.zeros(len(next(iter(features.values()))), np.float32)
        total += features.get(PRIOR, 0)
        for booster, forest in zip(self.boosters, self._forests, strict=True):
            total += forest.log_odds([features[name] for name in booster.feature_names or ()])
        return total

    def probabilities(self, features: Features) -> Array:
        return np.asarray(1 / (1 + np.exp(-self.log_odds(features))))

    def adapted(self, features: Features, labels: Array, kind: str = "user") -> "RankingModel":
        """With more trees, which correct this model on the examples."""
        rounds, parameters = _CORRECTIONS[kind]
        examples = xgboost.DMatrix(
            pd.DataFrame(features).drop(columns=PRIOR, errors="ignore"),
            labels,
            base_margin=self.log_odds(features),
        )
        neutral = {"base_score": 0.5, "nthread": 1}
        return RankingModel(
            (*self.boosters, xgboost.train(_SHARED | parameters | neutral, examples, rounds))
        )


def train(examples: Sequence[Path], stage: str, threads: int) -> xgboost.Booster:
    """Each file has a column for each feature, with `LABEL` and `WEIGHT`."""
    table = pd.concat(map(pd.read_parquet, examples), ignore_index=True)
    labels, weights = table.pop(LABEL), table.pop(WEIGHT)
    if not labels.any():
        raise InputError(
            "no pair of the gold lists occurs in the corpora, so there is nothing to learn"
        )
    rounds, parameters = _STAGES[stage]
    matrix = xgboost.QuantileDMatrix(table, labels, weight=weights, max_bin=_SHARED["max_bin"])
    return xgboost.train(_SHARED | parameters | {"nthread": threads}, matrix, rounds)
