import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array

from pivotlex.extractors.pivot.constituent import blend
from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.parts import outer_parts
from pivotlex.settings.languages import language
from pivotlex.vectors.csls import hubness, nearest_dense
from pivotlex.vectors.dense import unit_length
from pivotlex.vectors.sparse import column_distributions, distributions, unit_rows


def test_the_blend_is_equation_6_1():
    """Rows: two words, and the term that they make."""
    vectors = unit_rows(csr_array(np.random.default_rng(0).random((4, 6))))
    source, targets = vectors[[3]].toarray()[0], vectors[:3]
    cosines = targets @ source
    constituents = csr_array([[0, 0, 0], [0, 0, 0], [1.0, 1.0, 0]])
    scores = blend(targets, constituents, 0.6, 0.4) @ source
    assert scores[2] == pytest.approx(0.6 * cosines[2] + 0.4 * (cosines[0] + cosines[1]) / 2)
    assert scores[:2] == pytest.approx(cosines[:2])


def test_link_counts_give_both_conditionals():
    links = csr_array([[3.0, 1.0], [0.0, 4.0]])
    assert distributions(links).toarray() == pytest.approx(np.array([[0.75, 0.25], [0, 1]]))
    assert column_distributions(links).toarray() == pytest.approx(np.array([[1, 0.2], [0, 0.8]]))


def test_scores_that_are_written_alike_rank_by_spelling(tmp_path):
    scores = csr_array([[0.5, 0.5000001, 0.9, 0.1], [0, 0, 0, 0]])
    targets = pd.Series(['"a"', "b", "null", "z"])
    Lexicon.from_scores(scores, pd.Series(["s", "t"]), targets, 3).write(tmp_path / "out.tsv")
    assert (tmp_path / "out.tsv").read_text().splitlines() == [
        "source\ttarget\trank\tscore",
        "s\tnull\t1\t0.9",
        's\t"a"\t2\t0.5',
        "s\tb\t3\t0.5",
    ]


def test_dense_neighbours_agree_with_the_whole_matrix():
    rng = np.random.default_rng(0)
    sources, targets = (unit_length(rng.normal(size=(n, 8)).astype(np.float32)) for n in (700, 50))
    cosines, penalties = sources @ targets.T, hubness(targets, sources, 2)
    assert penalties == pytest.approx(np.sort(cosines, axis=0)[-10:].mean(axis=0), abs=1e-5)
    best, _ = nearest_dense(sources, targets, 3, 2, penalties)
    assert (best == np.argsort(penalties - 2 * cosines, axis=1)[:, :3]).all()


def test_a_loanword_sounds_like_its_origin():
    sounds = spelling.spelled(pd.Series(["마라톤", "marathon", "course"]), language("ko"))["sounds"]
    assert sounds[0] == sounds[1] != sounds[2]


def test_compounds_split_into_words_of_the_vocabulary():
    keys = ["Haus", "Tür", "Türe", "Haustüre", "haus und türe", "Arbeit", "Arbeitshaus"]
    parts = [[], [], [], [], ["Haus", "Türe"], [], []]
    entries = pd.DataFrame({"key": keys, "frequency": 5, "constituents": parts})
    found = list(zip(*outer_parts(entries, language("de")), strict=True))
    assert found == [(0, 0), (1, 1), (2, 2), (0, 2), (0, 2), (5, 5), (5, 0)]
