import gzip

import pytest

from pivotlex.errors import InputError
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.codes import Direction


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "ours.tsv",
            "source\ttarget\trank\tscore\tpos\nnull\tNA\t2\t0.1\tX\nnull\tnul\t1\t.9\tX\n",
        ),
        ("sheet.csv", '\ufeffTarget,Source,Score\r\n"NA",null,0.1\r\nnul,null,0.9\r\n'),
        ("table.txt", "null NA -2.5\nnull nul -1e-3\n"),
        ("table.tsv.gz", "null\tNA\t3\nnull\tnul\t40\n"),
        ("unscored.tsv", "source\ttarget\nnull\tnul\nnull\tNA\n"),
        ("pairs.tsv", "null\tnul\nnull\tNA\n"),
    ],
)
def test_layouts_give_the_same_ranking(tmp_path, name, text):
    path = tmp_path / name
    path.write_bytes(
        gzip.compress(text.encode(), mtime=0) if name.endswith(".gz") else text.encode()
    )
    entries = read_lexicon(path).entries
    assert entries.iloc[:, :3].to_numpy().tolist() == [["null", "nul", 1], ["null", "NA", 2]]


def test_quotes_are_text_in_a_tab_separated_file(tmp_path):
    path = tmp_path / "lexicon.tsv"
    path.write_text('source\ttarget\n"a\tb\nc\td"\n')
    assert read_lexicon(path).entries["source"].tolist() == ['"a', "c"]


@pytest.mark.parametrize("row", ["a\tb\tfirst\t1", "a\tb\t1", "a\tb\t1\thigh"])
def test_a_faulty_row_names_the_file(tmp_path, row):
    path = tmp_path / "lexicon.tsv"
    path.write_text(f"source\ttarget\trank\tscore\n{row}\n")
    with pytest.raises(InputError, match=r"lexicon\.tsv"):
        read_lexicon(path)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("source;target;rank;score\n물;eau;1;0,9\n물;mer;2;0,1\n", "utf-8-sig"),
        ("My lexicon\n\nSource\tTarget\tScore\r\n물\tmer\t0.1\r\n물\teau\t0.9\r\n", "utf-16"),
    ],
)
def test_a_lexicon_keeps_its_scores_through_a_spreadsheet(tmp_path, text, encoding):
    (tmp_path / "lexicon.csv").write_bytes(text.encode(encoding))
    rows = read_lexicon(tmp_path / "lexicon.csv").entries.to_numpy().tolist()
    assert rows == [["물", "eau", 1, 0.9], ["물", "mer", 2, 0.1]]


def test_a_number_in_a_term_is_no_score_and_a_score_may_be_missing(tmp_path):
    (path := tmp_path / "terms.tsv").write_text("Python 3.11\tPython 3.11\nfile\tfitxer\n")
    assert read_lexicon(path, Direction("en", "ca")).entries["source"].tolist() == [
        "Python 3.11",
        "file",
    ]
    path.write_text("source\ttarget\tscore\nfile\tfitxer\t\n")
    assert read_lexicon(path).entries["score"].isna().all()
