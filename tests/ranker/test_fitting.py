import json

import numpy as np
import pandas as pd
import pytest
import xgboost

from pivotlex.errors import InputError
from pivotlex.ranker.model import RankingModel
from pivotlex.ranker.settings import SHIPPED_MODELS
from pivotlex.ranker.training.fitting import Batch, Lesson, fit


def lesson(folder, seed, unlisted_weight=1):
    """Five candidates a source. One is right with the probability `evidence`."""
    random = np.random.default_rng(seed)
    evidence = random.random(25000) ** 3
    table = pd.DataFrame({"evidence": evidence, "source": np.arange(25000) // 5, "weight": 1})
    folder.mkdir()
    table.assign(label=1.0 * (random.random(25000) < evidence)).to_parquet(
        folder / "second.parquet"
    )
    return Lesson(folder, {"weight": 1, "unlisted_weight": unlisted_weight})


def test_the_gradient_is_that_of_the_loss(tmp_path):
    batch = Batch.read([lesson(tmp_path / "a", 0, 0.5)], "second").part(np.arange(25000) < 40)
    log_odds = np.random.default_rng(0).normal(size=40)
    steps = [batch.loss(log_odds + 1e-5 * e, 1) - batch.loss(log_odds, 1) for e in np.eye(40)]
    expected = np.array(steps) / 1e-5 * batch.weights.sum()
    assert batch.gradients(log_odds, 1)[0] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("unlisted_weight", "expected"), [(1, 0.6), (0.5, 0.75)])
def test_scores_are_calibrated_on_the_validation_studies(tmp_path, unlisted_weight, expected):
    validation = lesson(tmp_path / "b", 1, unlisted_weight)
    booster, record = fit("second", [lesson(tmp_path / "a", 0)], [validation], 1)
    (tmp_path / "second.ubj").write_bytes(booster.save_raw("ubj"))
    model = RankingModel.load(tmp_path, "second")
    scores = model.probabilities({"evidence": np.linspace(0.5, 0.7, 50)})
    assert scores.mean() == pytest.approx(expected, abs=0.06)
    assert record["trees"] < 200
    assert (record["features"], record["scores"]["sources"]) == (["evidence"], 5000)
    with pytest.raises(InputError, match=r"does not have \(evidence\)"):
        model.probabilities({"other": np.zeros(1)})


@pytest.mark.parametrize("stage", ["first", "second", "composed", "encoder", "dictionary"])
def test_a_shipped_model_is_the_one_that_its_record_describes(stage):
    record = json.loads((SHIPPED_MODELS / f"{stage}.json").read_bytes())
    (booster,) = RankingModel.load(SHIPPED_MODELS, stage).boosters
    assert record["features"] == booster.feature_names
    assert record["trees"] == booster.num_boosted_rounds()


def test_an_encoder_model_of_the_first_format_stands_alone():
    second, correction = (RankingModel.load(SHIPPED_MODELS, s) for s in ("second", "encoder"))
    old = RankingModel((xgboost.train({}, xgboost.DMatrix([[0], [1]], [0, 1]), 1),))
    assert second.then(old) is old
    assert second.then(correction).boosters == second.boosters + correction.boosters
