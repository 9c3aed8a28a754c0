"""What version 0.2.0 wrote still opens."""

import json
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from pivotlex import api
from pivotlex.errors import InputError
from pivotlex.export.run import FORMATS, export
from pivotlex.lexicon.stored_review import read_review
from pivotlex.lookup.index import Index
from pivotlex.report.page import write_page
from pivotlex.settings.study import read_study

# These are frozen: a change of format must leave them as they are.
INDEX = """
CREATE TABLE entries (source, rank, target, score, target_pos, pivot, pivot_language, reviewed,
    source_example, target_example, PRIMARY KEY (source, rank)) WITHOUT ROWID;
CREATE TABLE words (key, text, pos, frequency, is_term, is_wanted, missing,
    PRIMARY KEY (key)) WITHOUT ROWID;
CREATE TABLE forms (form, place, base, PRIMARY KEY (form, place)) WITHOUT ROWID;
CREATE TABLE judged (source, target, is_right, PRIMARY KEY (source, target)) WITHOUT ROWID;
CREATE TABLE examples (number INTEGER PRIMARY KEY, language, text, other_language, other_text);
CREATE TABLE termhood (key, termhood, consensus, PRIMARY KEY (key)) WITHOUT ROWID;
CREATE TABLE about(json);
CREATE TABLE headwords(lines);
INSERT INTO entries VALUES ('바다', 1, 'mer', 0.9, 'NOUN', 'sea', 'en', '', 0, -1);
INSERT INTO words VALUES ('바다', '바다', 'NOUN', 7, 0, 0, '');
INSERT INTO forms VALUES ('바다가', 0, '바다');
INSERT INTO examples VALUES (0, 'ko', '바다가 넓다.', 'en', 'The sea is wide.');
INSERT INTO headwords VALUES ('바다');
"""
CORPUS = {"languages": ["en", "ko"], "sources": [{"source": "ko-en", "read": 7, "skipped": 0}]}
CORPUS |= {"read": 7, "dropped": {}, "held_out": 0, "set_aside": 0, "kept": 7, "warnings": []}
ABOUT = {"direction": "ko-fr", "method": "ranked", "levels": {"high": 1, "medium": 0, "low": 0}}
LEXICON = """source;target;rank;score;source_pos;target_pos;source_frequency;target_frequency;pivots
바다;mer;1;0.9;NOUN;NOUN;7;9;sea
"""
SHEET = """source,target,accept,reject,correction,score,rank,pivots,source_pos,target_pos,\
source_example,source_example_translation,target_example,target_example_translation,direction
바다,mer,,,océan,0.9,1,sea,NOUN,NOUN,바다가 넓다.,The sea is wide.,,,ko-fr
"""


@pytest.fixture
def folder(tmp_path):
    for part in ("lexicons/ko-fr", "index"):
        (tmp_path / part).mkdir(parents=True)
    (tmp_path / "lexicons/ko-fr/ranked.tsv").write_text(LEXICON.replace(";", "\t"), "utf-8")
    with closing(sqlite3.connect(tmp_path / "index/ko-fr.sqlite")) as database, database:
        database.executescript(INDEX)
        database.execute(
            "INSERT INTO about VALUES (?)", [json.dumps(ABOUT | {"corpora": [CORPUS]})]
        )
    return tmp_path


def test_an_earlier_folder_is_looked_up_exported_and_shown(folder):
    (translation,) = api.lookup(folder, "바다가").headwords[0].translations
    assert (translation.target, translation.source_example.text) == ("mer", "바다가 넓다.")
    assert {export(folder, name).pairs for name in FORMATS} == {1}
    with Index.of(folder) as index:
        write_page(index, [], folder / "page.html")
    assert "The sea is wide." in (folder / "page.html").read_text("utf-8")


def test_asking_it_for_termhood_says_what_to_do(folder):
    with pytest.raises(InputError, match="build again"):
        export(folder, sort="termhood")


def test_an_earlier_sheet_is_a_review(tmp_path):
    (tmp_path / "review.csv").write_text(SHEET, "utf-8-sig")
    book = openpyxl.Workbook()
    for line in SHEET.splitlines():
        book.active.append(line.split(","))
    book.save(tmp_path / "review.xlsx")
    for name in ("review.csv", "review.xlsx"):
        study = read_study({"directions": ["ko-fr"], "reviewed": [tmp_path / name]})
        (marks,) = read_review(study, tmp_path).values()
        assert marks == [("바다", "mer", False), ("바다", "océan", True)]
