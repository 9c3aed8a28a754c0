import json
import sqlite3
from contextlib import closing

import pytest

from pivotlex.errors import InputError
from pivotlex.lexicon.stored_review import STORED_REVIEW, read_review, store_review
from pivotlex.settings.study import read_study

HEADER = "source,target,accept,reject,correction\n"


def review(folder, marks=None, direction="ko-fr"):
    (folder / "sheet.csv").write_text(HEADER + (marks or ""), "utf-8")
    sheets = [folder / "sheet.csv"] if marks else []
    found = read_review(read_study({"directions": [direction], "reviewed": sheets}), folder)
    store_review(found, folder)
    return found


def test_rounds_add_up_and_the_later_one_overrules(tmp_path):
    review(tmp_path, '배,poire,x,,\n배,ventre,,x,\n=합,"a, ""b""",x,,\n')
    review(tmp_path, "eau,물,x,,\n", "fr-ko")
    review(tmp_path, "배,poire,,,navire\n")
    assert review(tmp_path) == {
        "fr-ko": [("eau", "물", True)],
        "ko-fr": [
            ("=합", 'a, "b"', True),
            ("배", "navire", True),
            ("배", "poire", False),
            ("배", "ventre", False),
        ],
    }
    assert "'=합" in (tmp_path / STORED_REVIEW).read_text("utf-8")


def test_the_file_may_be_edited_and_emptied(tmp_path):
    review(tmp_path, "배,poire,x,,\n")
    path = tmp_path / STORED_REVIEW
    path.write_text(path.read_text("utf-8").replace("yes,,", ",yes,") + "물,eau,x,,\n", "utf-8")
    assert review(tmp_path) == {"ko-fr": [("물", "eau", True), ("배", "poire", False)]}
    path.write_text("")
    assert review(tmp_path) == {}


def test_columns_that_the_user_added_are_never_lost(tmp_path):
    text = "source,target,accept,direction,note\n배,poire,x,ko-fr,asked Kim\n"
    (tmp_path / STORED_REVIEW).write_text(text, "utf-8")
    assert review(tmp_path) == {"ko-fr": [("배", "poire", True)]}
    with pytest.raises(InputError, match="other columns"):
        review(tmp_path, "물,eau,x,,\n")
    assert (tmp_path / STORED_REVIEW).read_text("utf-8") == text


def test_a_folder_of_version_1_keeps_the_review_in_its_index(tmp_path):
    (tmp_path / "index").mkdir()
    with closing(sqlite3.connect(tmp_path / "index/ko-fr.sqlite")) as database, database:
        database.execute("CREATE TABLE about AS SELECT ? AS json", [json.dumps({"method": "x"})])
        database.execute("CREATE TABLE judged AS SELECT '배' source, 'poire' target, 0 is_right")
    assert review(tmp_path) == {"ko-fr": [("배", "poire", False)]}
    assert "배,poire,,yes,ko-fr" in (tmp_path / STORED_REVIEW).read_text("utf-8")
