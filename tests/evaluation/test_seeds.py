import pandas as pd

from pivotlex.evaluation.gold import merge_gold
from pivotlex.evaluation.seeds import listed_headwords, read_word_pairs
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource


def test_a_seed_never_holds_an_evaluated_word(tmp_path):
    (tmp_path / "seed.tsv").write_text("Tür\tporta\nWeg\tvia\n", "utf-8")
    (tmp_path / "gold.tsv").write_text("tür\tuscio\nHund\tcane\n", "utf-8")
    seed, gold = ([DictionarySource(path=tmp_path / f"{name}.tsv")] for name in ("seed", "gold"))
    assert read_word_pairs(seed, Direction("de", "it"), without=gold) == [("Weg", "via")]


def test_a_dictionary_in_several_files_is_one_gold_list():
    parts = [
        pd.DataFrame({"source": ["a", "b"], "translations": [["x"], ["y"]]}),
        pd.DataFrame({"source": ["a"], "translations": [["w", "x"]]}),
    ]
    assert merge_gold(parts).to_numpy().tolist() == [["a", ["w", "x"]], ["b", ["y"]]]


def test_a_taught_tagger_is_given_no_gold_query(tmp_path):
    (tmp_path / "seed.tsv").write_text("fr\tnl\npoire\tpeer\nprune\tpruim\n")
    (tmp_path / "gold.tsv").write_text("fr\tnl\nprune\tpruim\n")
    seed, gold = ([DictionarySource(path=str(tmp_path / f"{n}.tsv"))] for n in ("seed", "gold"))
    assert listed_headwords("nl", [], [(Direction("fr", "nl"), seed, gold)]) == ["peer"]
