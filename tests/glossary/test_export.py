import json
import shutil

import openpyxl
import pandas as pd
import pytest

from pivotlex.errors import InputError
from pivotlex.export.run import FORMATS, export
from pivotlex.lexicon.marks import read_marks
from pivotlex.lexicon.review import merge_marks
from pivotlex.settings.corpora import Source


@pytest.mark.parametrize(
    ("options", "targets"),
    [
        ({}, "mer, navire, poire, bateau, carte de crédit, école"),
        ({"min_confidence": 0.85}, "navire, carte de crédit, école"),
        ({"min_confidence": 0.3, "top_k": 1, "only": "words"}, "mer, navire, chaise, école"),
        ({"only": "terms"}, "carte de crédit"),
    ],
)
def test_filters(indexed, options, targets):
    lines = export(indexed, "omegat", **options).path.read_text("utf-8").splitlines()
    assert ", ".join(line.split("\t")[1] for line in lines) == targets


def test_the_review_sheet_has_evidence_and_earlier_marks(indexed, tmp_path):
    path = export(indexed, output=tmp_path / "review.xlsx").path
    row = pd.read_excel(path).set_index("target").loc["poire"]
    assert (row["source"], row["score"], row["pivots"]) == ("배", 0.7, "pear")
    assert "pear" in row["source_example_translation"]
    assert "poire" in row["target_example"]
    assert merge_marks([read_marks(Source(path=path))], "ko-fr") == [("기차", "mer", False)]


@pytest.mark.parametrize("name", ["csv", "xlsx"])
def test_a_rejection_survives_an_export_even_of_an_older_lexicon(indexed, name):
    older = "source\ttarget\trank\tscore\treviewed\n기차\tMer\t1\t1\tyes\n기차\ttrain\t2\t0.5\t\n"
    (indexed / "lexicons/ko-fr/triangulation.tsv").write_text(older, "utf-8")
    for method in ("ranked", "triangulation"):
        path = export(indexed, name, method=method).path
        assert merge_marks([read_marks(Source(path=path))], "ko-fr") == [("기차", "mer", False)]


def test_an_export_follows_the_stored_marks_as_edited(indexed, tmp_path):
    folder = shutil.copytree(indexed, tmp_path / "copy")
    marks = "source,target,accept,reject,direction\n배,poire,,x,ko-fr\n배,navire,yes,,ko-fr\n"
    (folder / "marks.csv").write_text(marks, "utf-8")
    rows = read_marks(Source(path=export(folder, "csv").path))
    assert merge_marks([rows], "ko-fr") == [("배", "navire", True), ("배", "poire", False)]


def test_a_lexicon_without_evidence_goes_into_every_format(indexed):
    lexicon = indexed / "lexicons/ko-fr/triangulation.tsv"
    lexicon.write_text("source\ttarget\trank\tscore\n사과\tnan\t1\t0.01\n", "utf-8")
    assert {export(indexed, name, method="triangulation").pairs for name in FORMATS} == {1}


def test_only_an_unchanged_export_is_replaced(indexed, tmp_path):
    sheet, foreign = tmp_path / "review.xlsx", tmp_path / "mine.csv"
    assert export(indexed, output=sheet).pairs > export(indexed, output=sheet, top_k=1).pairs
    book = openpyxl.load_workbook(sheet)
    book.active["C2"] = "x"
    book.save(sheet)
    foreign.write_text("my work")
    for path in (sheet, foreign):
        before = path.read_bytes()
        with pytest.raises(InputError, match="left as it is"):
            export(indexed, output=path)
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"format_name": "pdf"}, "unknown format 'pdf'"),
        ({"min_confidence": 80}, "lower --min-confidence"),
        ({"method": "som"}, "no ko-fr lexicon by som: it has ranked"),
        ({"format_name": "muse", "only": "terms"}, "can hold none"),
        ({"format_name": "tbx", "sample": 5}, "xlsx or csv"),
    ],
)
def test_impossible_requests_say_why(indexed, options, message):
    with pytest.raises(InputError, match=message):
        export(indexed, **options)


def test_a_sample_is_exported_marked_and_evaluated(indexed, pivotlex, tmp_path):
    path = tmp_path / "sample.xlsx"
    assert "Wrote 6 pairs" in pivotlex("export", indexed, "--sample", "9", "-o", path).stdout
    sheet = pd.read_excel(path)
    assert not {"score", "rank", "pivots"} & set(sheet.columns)
    sheet["accept"] = sheet["source"].isin(["img", "바다"]).map({True: "no", False: "yes"})
    sheet.sort_values("target").to_excel(path)
    levels = json.loads(pivotlex("evaluate", path, "--json").stdout)["levels"]
    assert [row["precision"] for row in levels.values()] == [1, 0, 0.5, 0.75, 0.6667]
    assert "66.7%" in pivotlex("evaluate", path).stdout
