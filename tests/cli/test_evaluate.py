import json

import pytest

from pivotlex.cli.evaluate import evaluate
from pivotlex.errors import InputError

QUERIES = """source\tband\tsplit\ttranslations
기자 회견\thigh\ttest\tconférence de presse
마음\thigh\ttest\tcœur | esprit
집\tlow\ttest\tmaison
길\tlow\ttest\troute
물\tlow\tdev\teau
"""
LEXICON = """source\ttarget\trank\tscore
기자회견\tConférence de presse\t1\t0.9
마음\tâme\t1\t0.5
마음\tÂme\t2\t0.4
마음\tcoeur\t3\t0.3
집\tmaison\t1\t0.5
"""


@pytest.fixture
def files(tmp_path):
    texts = {"gold": QUERIES, "lexicon": LEXICON, "empty": LEXICON.partition("\n")[0] + "\n"}
    for name, text in texts.items():
        (tmp_path / f"{name}.tsv").write_text(text, encoding="utf-8")
    return [tmp_path / f"{name}.tsv" for name in texts]


def test_scores_of_a_worked_example(files, capsys):
    gold, lexicon, _ = files
    evaluate(lexicon, gold, split=["test"], as_json=True)
    bands = json.loads(capsys.readouterr().out)["lexicons"][0]["bands"]
    del bands["all"]["intervals"]
    # 길 is missing and so wrong; "Âme" repeats "âme"; no threshold parts the answers scored 0.5.
    assert bands["all"] == {
        "n": 4, "acc@1": 50, "acc@5": 75, "acc@20": 75, "mrr": 0.625, "yield": 25, "coverage": 75,
    }  # fmt: skip
    assert [(band, scores["n"]) for band, scores in bands.items()][1:] == [("high", 2), ("low", 2)]


def test_comparison_with_an_empty_lexicon(files, capsys):
    gold, lexicon, empty = files
    evaluate(empty, gold, lexicon, as_json=True)
    difference = json.loads(capsys.readouterr().out)["difference"]["acc@20"]
    assert difference["value"] == 60
    assert difference["p"] == pytest.approx(2 / 2**3, abs=0.02)
    evaluate(empty, gold, lexicon)
    assert "The second minus the first" in capsys.readouterr().out


def test_a_lexicon_without_scores_has_no_yield(tmp_path, capsys):
    pairs = tmp_path / "pairs.tsv"
    pairs.write_text("source\ttarget\n집\tmaison\n집\tfoyer\n", encoding="utf-8")
    evaluate(pairs, pairs, as_json=True)
    scores = json.loads(capsys.readouterr().out)["lexicons"][0]["bands"]["all"]
    assert (scores["n"], scores["acc@1"], "yield" in scores) == (1, 100, False)


def test_an_unknown_split_is_refused(files):
    with pytest.raises(InputError, match="no split named 'tset'"):
        evaluate(files[1], files[0], split=["tset"])


def test_every_gold_list_is_used(files, tmp_path, capsys):
    gold, lexicon, _ = files
    more = tmp_path / "more.csv"
    more.write_text("Source;Band;Translations\n마음;high;âme\n불;low;feu\n", "utf-8-sig")
    evaluate(lexicon, [gold, more], as_json=True)
    bands = json.loads(capsys.readouterr().out)["lexicons"][0]["bands"]
    assert (bands["all"]["n"], bands["high"]["acc@1"]) == (6, 100)
