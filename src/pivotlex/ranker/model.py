"""Gradient-boosted trees, and the probabilities that they give."""

import json
from collections import ChainMap
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import xgboost
from scipy.special import expit

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.ranker.features.pairs import Features
from pivotlex.ranker.forest import Forest

PRIOR = "prior"
"""A feature that holds log-odds to start from, where there is one."""
EARLIER = "earlier"
"""A feature of a correction: the log-odds that it corrects."""
CALIBRATION, CORRECTS = "calibration", "corrects"
"""A booster's attributes: a slope and an intercept, and the stage that it is added to."""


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

    def then(self, other: "RankingModel") -> "RankingModel":
        """With a correction added. The encoder model of version 0.2.0 stands alone instead."""
        is_correction = other.boosters[0].attr(CORRECTS)
        return RankingModel((*self.boosters, *other.boosters)) if is_correction else other

    @cached_property
    def _parts(self) -> list[tuple[Forest, list[str], list[float]]]:
        return [
            (Forest.of(b), list(b.feature_names or ()), json.loads(b.attr(CALIBRATION) or "[1, 0]"))
            for b in self.boosters
        ]

    def log_odds(self, features: Features) -> Array:
        total = np.zeros(len(next(iter(features.values()))), np.float32)
        total += features.get(PRIOR, 0)
        known = ChainMap({EARLIER: total}, features)  # type: ignore[arg-type]
        for forest, names, (slope, intercept) in self._parts:
            if unknown := [name for name in names if name not in known]:
                raise InputError(
                    f"the ranking model needs features that this version of pivotlex does not "
                    f"have ({', '.join(unknown[:3])}): train it again, or leave out `ranked.model`"
                )
            total += slope * forest.log_odds([known[name] for name in names]) + intercept
        return total

    def probabilities(self, features: Features) -> Array:
        return np.asarray(expit(self.log_odds(features)))
