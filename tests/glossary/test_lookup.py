import json
import shutil
import sqlite3
import subprocess
import sys
import unicodedata
from contextlib import closing
from pathlib import Path

import pytest

from pivotlex import api
from pivotlex.errors import InputError
from pivotlex.lookup.index import Index
from pivotlex.lookup.indexing import IndexContents, write_index
from pivotlex.report.closing import direction_lines
from pivotlex.report.page import write_page


def test_translations_are_grouped_by_sense_with_sentences_in_that_sense(indexed):
    (headword,) = api.lookup(indexed, "배", top_k=3).headwords
    senses = {
        sense.pivot: [each.target for each in sense.translations] for sense in headword.senses
    }
    assert senses == {"ship": ["navire", "bateau"], "pear": ["poire"]}
    for sense in headword.senses:
        best = sense.translations[0]
        assert "배" in best.source_example.text
        assert best.target in best.target_example.text
        assert sense.pivot in best.source_example.other_text
        assert sense.pivot in best.target_example.other_text
    assert headword.translations[2].target_example is None  # The corpus lacks "bateau".


@pytest.mark.parametrize(
    ("typed", "headword"),
    [
        ("학교도", "학교"),
        (unicodedata.normalize("NFD", " 학교\u200b"), "학교"),
        ("신용카드", "신용 카드"),
        ("신용 카드도", "신용 카드"),
        ("IMG", "img"),
    ],
)
def test_any_form_finds_the_entry(indexed, typed, headword):
    assert api.lookup(indexed, typed).headwords[0].text == headword


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("우주선", "unseen"),
        ("", "unseen"),
        ("우주 비행사", "no term"),
        ("촛불", "too rare"),
        ("그리고", "stop word"),
        ("기차", "rejected"),
        ("정원도", "no translation"),
    ],
)
def test_a_missing_word_gets_its_reason(indexed, word, reason):
    answer = api.lookup(indexed, word)
    assert (answer.headwords, answer.reason) == ([], reason)


def test_a_strict_look_up_takes_no_homograph(indexed, tmp_path):
    path = shutil.copy(indexed / "index/ko-fr.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO forms VALUES ('그리고', 0, '학교')")
    with Index(Path(path)) as index:
        assert index.look_up("그리고").headwords[0].text == "학교"
        assert index.look_up("그리고", strict=True).reason == "stop word"


def test_the_closing_summary_counts_each_level(indexed):
    lines = list(direction_lines(indexed, "ko-fr", [indexed / "lexicons/ko-fr/ranked.tsv"]))
    assert lines[0] == "ko-fr: 6 entries by ranked"
    counts = [line.split()[:3:2] for line in lines[1:4]]
    assert counts == [["3", "high"], ["1", "medium"], ["2", "low"]]


def test_the_command_prints_text_or_json(indexed, pivotlex):
    assert "via school\n    école  0.95 high" in pivotlex("lookup", indexed, "학교").stdout
    missing = pivotlex("lookup", indexed, "학꾜", "--json", check=False)
    assert (missing.returncode, json.loads(missing.stdout)["suggestions"]) == (1, ["학교"])


def test_a_look_up_imports_nothing_slow(indexed):
    command = [sys.executable, "-X", "importtime", "-c", "from pivotlex.cli import main; main()"]
    done = subprocess.run([*command, "lookup", indexed, "학교"], capture_output=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "sqlite3" in imported
    assert not imported & {"pandas", "numpy", "numba", "pivotlex.settings.base", "pyarrow"}


def test_the_direction_is_needed_only_among_several(indexed, tmp_path):
    with pytest.raises(InputError, match="no finished build"):
        api.lookup(tmp_path, "학교")
    (tmp_path / "index").mkdir()
    (tmp_path / "index/ko-fr.sqlite").symlink_to(indexed / "index/ko-fr.sqlite")
    (tmp_path / "index/ko-es.sqlite").write_text("damaged")
    with pytest.raises(InputError, match="ko-es, ko-fr: choose"):
        api.lookup(tmp_path, "학교")
    with pytest.raises(InputError, match="cannot be read"):
        api.lookup(tmp_path, "학교", "ko-es")
    assert api.lookup(tmp_path, "학교", "KOR-fr").headwords


def test_the_index_is_the_same_every_time(indexed):
    assert (indexed / "again.sqlite").read_bytes() == (indexed / "index/ko-fr.sqlite").read_bytes()


@pytest.mark.parametrize("rows", ["", "school\t학교\t1\t0.5\n"])
def test_a_direct_corpus_and_an_empty_lexicon(indexed, tmp_path, rows):
    bitext, korean, english = (str(indexed / "work/ko" / part) for part in ("bitext", "ko", "en"))
    sides = [
        {"language": code, "other_language": other, "bitext": bitext}
        | {"tagged": own, "units": own, "other_units": others}
        for code, own, other, others in [
            ("ko", korean, "en", english),
            ("en", english, "ko", korean),
        ]
    ]
    lexicon, path = tmp_path / "lexicon.tsv", tmp_path / "index.sqlite"
    lexicon.write_text(f"source\ttarget\trank\tscore\n{rows}", "utf-8")
    settings = {
        "vocabulary": str(indexed / "work/vocabulary.parquet"),
        "min_count": 2,
        "marks": [],
    }
    write_index(
        lexicon, IndexContents(direction="en-ko", method="m", sides=sides, **settings), path
    )
    with Index(path) as index:
        found = [h.translations[0].source_example for h in index.look_up("School").headwords]
        write_page(index, [], tmp_path / "page.html")
    assert [("school" in e.text, "학교" in e.other_text) for e in found] == [(True, True)] * bool(
        rows
    )
