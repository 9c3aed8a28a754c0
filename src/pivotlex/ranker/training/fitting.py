"""Fits one stage's trees to its examples, and calibrates them on others.

The loss is the logistic one, which makes a score a probability, plus a ranking loss: minus the log
of the share that a source's listed targets have of a softmax over all its candidates.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import xgboost
from scipy.optimize import minimize
from scipy.special import expit

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.ranker.model import CALIBRATION, CORRECTS, EARLIER, RankingModel
from pivotlex.ranker.settings import SHIPPED_MODELS
from pivotlex.ranker.training.examples import LABEL, SOURCE, WEIGHT
from pivotlex.ranker.training.trees import TREES

_RANKING_WEIGHTS = {"second": 1.0, "composed": 1.0}
_COMPOSED_DISCOUNT = 0.65  # A term has more right wordings that no list has than a word does.
_VALIDATION_PARTS = 5  # Without studies to validate on, one source in so many serves.
_PATIENCE = 25  # rounds
_LEAST_VALIDATION = 50  # right pairs, for stopping early and calibrating


class Lesson(NamedTuple):
    """One direction of one study."""

    folder: Path
    about: dict[str, Any]
    """For the model's record. It has the study's `weight` and `unlisted_weight`."""


@dataclass(frozen=True)
class Batch:
    features: pd.DataFrame
    rows: pd.DataFrame
    """`SOURCE`, `LABEL` and `WEIGHT`, with the `lesson` and the `importance` of each example."""

    @classmethod
    def read(cls, lessons: Sequence[Lesson], stage: str) -> "Batch":
        tables, discount = [], _COMPOSED_DISCOUNT if stage == "composed" else 1
        for number, (folder, about) in enumerate(lessons):
            table = pd.read_parquet(folder / f"{stage}.parquet")
            # The first stage only has to keep the right candidates, whatever their scores.
            importance = (
                np.where(table[LABEL], 1, about["unlisted_weight"] * discount) * about["weight"]
            )
            importance = np.ones(len(table)) if stage == "first" else importance
            tables.append(table.assign(lesson=number, importance=importance))
        table = pd.concat(tables, ignore_index=True)
        names = [SOURCE, LABEL, WEIGHT, "lesson", "importance"]
        return cls(table.drop(columns=names), table[names])

    def part(self, kept: Array) -> "Batch":
        return Batch(self.features[kept], self.rows[kept])

    @cached_property
    def sources(self) -> Array:
        return np.asarray(self.rows.groupby(["lesson", SOURCE]).ngroup())

    @cached_property
    def labels(self) -> Array:
        return np.asarray(self.rows[LABEL])

    @cached_property
    def weights(self) -> Array:
        return np.asarray(self.rows[WEIGHT] * self.rows["importance"])

    @cached_property
    def _source_weights(self) -> Array:
        """0 for a source with no listed candidate, which has no order to learn."""
        return np.asarray((self.rows["importance"] * self.labels).groupby(self.sources).max())

    def matrix(self, reference: xgboost.DMatrix | None = None) -> xgboost.DMatrix:
        return xgboost.QuantileDMatrix(
            self.features,
            self.labels,
            weight=self.weights,
            base_margin=self.features.get(EARLIER),
            ref=reference,
            max_bin=TREES["first"][1]["max_bin"],
        )

    def _softmax(self, log_odds: Array) -> tuple[Array, Array, Array]:
        odds = np.exp(log_odds.astype(float)) * self.rows[WEIGHT].to_numpy()
        return odds, np.bincount(self.sources, odds), np.bincount(self.sources, odds * self.labels)

    def loss(self, log_odds: Array, ranking_weight: float = 0) -> float:
        _, totals, listed = self._softmax(log_odds)
        ranking = self._source_weights @ np.log(totals / (listed + 1e-30))
        logistic = self.weights @ (np.logaddexp(0, log_odds) - self.labels * log_odds)
        return float((logistic + ranking_weight * ranking) / self.weights.sum())

    def gradients(self, log_odds: Array, ranking_weight: float) -> tuple[Array, Array]:
        """The loss's first and, roughly, second derivatives."""
        p, (odds, totals, listed) = expit(log_odds), self._softmax(log_odds)
        share = odds / totals[self.sources]
        wanted = odds * self.labels / (listed[self.sources] + 1e-30)
        ranking = ranking_weight * self._source_weights[self.sources]
        first = self.weights * (p - self.labels) + ranking * (share - wanted)
        return first, self.weights * p * (1 - p) + ranking * share * (1 - share) + 1e-6

    def firsts(self, log_odds: Array) -> Array:
        """Where each source's best candidate is."""
        return np.asarray(pd.Series(log_odds).groupby(self.sources).idxmax())

    def scores(self, log_odds: Array) -> dict[str, float]:
        """In per cent of the sources that have a candidate."""
        firsts = self.firsts(log_odds)
        is_right, is_kept = self.labels[firsts] > 0, log_odds[firsts] >= 0
        shares = {
            "acc@1": is_right.mean(),
            "delivered": (is_right & is_kept).mean(),
            "precision": (is_right & is_kept).sum() / max(is_kept.sum(), 1),
        }
        return {"sources": len(firsts)} | {n: round(100 * float(s), 1) for n, s in shares.items()}


def fit(
    stage: str, training: Sequence[Lesson], validation: Sequence[Lesson], threads: int
) -> tuple[xgboost.Booster, dict[str, Any]]:
    """The trees, and their record."""
    seen = Batch.read(training, stage)
    if stage == "composed" and seen.labels.sum() < _LEAST_VALIDATION:
        # Gold lists of words have too few such terms to learn from, so the shipped model stays.
        record = json.loads((SHIPPED_MODELS / f"{stage}.json").read_bytes())
        return RankingModel.load(SHIPPED_MODELS, stage).boosters[0], record
    if not seen.labels.any():
        raise InputError(
            "no pair of the gold lists occurs in the corpora, so there is nothing to learn"
        )
    if validation:
        unseen = Batch.read(validation, stage)
    else:
        is_held_out = seen.sources % _VALIDATION_PARTS == 1
        seen, unseen = seen.part(~is_held_out), seen.part(is_held_out)
    (rounds, parameters), weight = TREES[stage], _RANKING_WEIGHTS.get(stage, 0)
    matrix, is_correction = seen.matrix(), EARLIER in seen.features
    is_validated = bool(unseen.labels.sum() >= _LEAST_VALIDATION)
    base = {"base_score": 0.5 if is_correction else 0.03, "disable_default_eval_metric": True}
    booster = xgboost.train(
        parameters | base | {"nthread": threads},
        matrix,
        rounds,
        obj=lambda log_odds, _: seen.gradients(log_odds, weight),
        evals=[(unseen.matrix(matrix), "validation")] if is_validated else [],
        custom_metric=lambda log_odds, _: ("loss", unseen.loss(log_odds, weight)),
        callbacks=[xgboost.callback.EarlyStopping(rounds=_PATIENCE, save_best=True)] * is_validated,
        verbose_eval=False,
    )
    booster.set_attr(**{CORRECTS: "second" if is_correction else None})
    slope, intercept, scores = 1.0, 0.0, {}
    if is_validated:
        log_odds = booster.inplace_predict(
            unseen.features, predict_type="margin", base_margin=unseen.features.get(EARLIER)
        )
        if weight:
            slope, intercept = _calibration(unseen, log_odds)
            booster.set_attr(**{CALIBRATION: json.dumps([slope, intercept])})
        scores = unseen.scores(slope * log_odds + intercept)
    return booster, {
        "stage": stage,
        "pivotlex": version("pivotlex"),
        "date": datetime.now(UTC).date().isoformat(),
        "trees": booster.num_boosted_rounds(),
        "calibration": {"slope": slope, "intercept": intercept},
        "scores": scores,
        "training": [lesson.about for lesson in training],
        "validation": [lesson.about for lesson in validation] or "a fifth of the training's words",
        "features": booster.feature_names,
    }


def _calibration(batch: Batch, log_odds: Array) -> tuple[float, float]:
    """Platt's scaling, fitted on each source's first answer, by which an export is cut."""
    firsts = batch.firsts(log_odds)
    best = Batch(batch.features[:0], batch.rows.iloc[firsts])
    found = minimize(lambda x: best.loss(x[0] * log_odds[firsts] + x[1]), [1, 0], method="Powell")
    return round(float(found.x[0]), 3), round(float(found.x[1]), 3)
