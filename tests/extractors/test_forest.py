import numpy as np
import pytest
import xgboost

from pivotlex.ranker.forest import Forest
from pivotlex.ranker.model import RankingModel
from pivotlex.ranker.settings import Ranked


def assert_agrees(booster, features):
    expected = booster.inplace_predict(features.T, predict_type="margin", validate_features=False)
    assert Forest.of(booster).log_odds(list(features)) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("stage", ["first", "second"])
def test_the_shipped_trees_judge_as_in_xgboost(stage):
    (booster,) = RankingModel.load(Ranked().model_folder(), stage).boosters
    features = np.random.default_rng(0).random((booster.num_features(), 700), np.float32) ** 4
    features[features > 0.8] = np.nan
    assert_agrees(booster, features)


@pytest.mark.parametrize(("stage", "known"), [("first", 0.688467), ("second", 0.397072)])
def test_a_shipped_model_gives_its_known_probability(stage, known):
    """XGBoost 3.0 agrees with itself above, but reads the base score as 0.5."""
    model = RankingModel.load(Ranked().model_folder(), stage)
    features = dict.fromkeys(model.boosters[0].feature_names, np.array([0.5]))
    assert model.probabilities(features) == pytest.approx([known], abs=1e-5)


@pytest.mark.parametrize("gamma", [0, 1e9], ids=["splits", "bare leaves"])
def test_values_on_a_threshold_and_gaps_go_the_same_way(gamma):
    features = np.random.default_rng(0).choice([0, 1, 2, np.nan], (3, 600)).astype(np.float32)
    labels = (features[0] == 1) ^ np.isnan(features[1]) ^ (features[2] > 0)
    parameters = {"objective": "binary:logistic", "gamma": gamma, "nthread": 1}
    assert_agrees(xgboost.train(parameters, xgboost.DMatrix(features.T, labels), 5), features)
