"""The numbers behind the figures of the slides and of the bootstrapping paper."""

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist

from pivotlex.report import shared_space
from pivotlex.report.bootstrapping import score_pairs
from pivotlex.report.canvas import Canvas
from pivotlex.report.results import Results
from pivotlex.settings.evaluation import Figures

QUERIES = pd.DataFrame({"source": list("abcd"), "translations": [["A", "Á"], ["B"], ["C"], ["D"]]})


def test_only_pairs_of_queries_count():
    pairs = pd.DataFrame(map(list, ["aA", "aÁ", "bA", "yY", "zZ"]), columns=["source", "target"])
    expected = {"pairs": 5, "precision": 2 / 3, "recall": 2 / 5, "f1": 1 / 2, "answered": 1 / 4}
    assert score_pairs(pairs, QUERIES) == pytest.approx(expected)
    assert not any(score_pairs(pairs[:0], QUERIES).values())
    assert score_pairs(pairs, QUERIES[:0])["f1"] == 0


def test_variants_face_the_same_queries(tmp_path):
    outcomes = pd.DataFrame(
        {"variant": ["", "", "plain", "plain"], "source": list("abac"), "rank": [1, 4, 2, 1]}
    )
    outcomes.assign(direction="ko-en", method="m").to_parquet(tmp_path / "outcomes")
    table = shared_space.variants(Results({"outcomes": [tmp_path / "outcomes"]}, {}), "m")
    assert table.iloc[:, 1:].to_numpy().tolist() == [["default", 2, 0.5, 1], ["plain", 2, 0, 0.5]]


def test_points_that_lie_in_a_plane_keep_their_distances():
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(10, 2)) @ rng.normal(size=(2, 7)) + 5
    assert pdist(shared_space.principal_plane(vectors)) == pytest.approx(pdist(vectors))


def test_a_single_pair_of_odd_words_is_drawn_as_text(tmp_path):
    pair = {"source": r"$\no$", "target": "포도주", "source_vector": [1.0], "target_vector": [0.0]}
    pd.DataFrame([pair]).to_parquet(tmp_path / "plotted.parquet")
    canvas = Canvas(Figures())
    shared_space.plot(canvas, Results({"details": [tmp_path]}, {}), ["default"], ["en", "ko"])
    canvas.save([tmp_path / "plot.png"], "")
    assert [text.get_text() for text in canvas.figure.axes[0].texts] == [r"\$\no\$ – PoDoJu"]
