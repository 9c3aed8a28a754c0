import gzip
import json
import unicodedata

import pandas as pd
import pytest

from pivotlex.corpus.monolingual import clean_text
from pivotlex.corpus.sources import text_languages
from pivotlex.errors import InputError
from pivotlex.settings.corpora import Cleaning, TextSource

LINES = ["나는 학교에 간다.", "오늘은 비가 온다.", "학교는 멀다."]
TEXT = "\n".join(LINES)


def cleaned(folder, path, code="ko", **cleaning):
    clean_text([TextSource(path=path)], code, Cleaning(**cleaning), folder)
    return pd.read_parquet(folder / "segments.parquet")[code].tolist()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-16"),
        unicodedata.normalize("NFD", TEXT).encode(),
        gzip.compress("\n".join([*reversed(LINES), LINES[0], "* * *"]).encode(), mtime=0),
    ],
)
def test_a_text_is_the_same_however_it_is_saved(tmp_path, data):
    (tmp_path / "news.ko").write_bytes(data)
    assert cleaned(tmp_path, tmp_path / "news.ko") == LINES


def test_a_long_paragraph_is_cut_into_sentences_and_nothing_is_lost(tmp_path):
    (tmp_path / "news.ko").write_text(" ".join([*LINES, "가나 다라 마바 사아 자차 카타"]), "utf-8")
    lines = cleaned(tmp_path, tmp_path / "news.ko", max_characters=12)
    assert lines == sorted([*LINES, "가나 다라 마바 사아", "자차 카타"])
    assert json.loads((tmp_path / "report.json").read_text())["kept"] == 5


def test_a_folder_gives_each_language_its_own_files(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "a.fr.txt").write_text("Il pleut.\n")
    (folder / "b.en").write_text("It rains.\n")
    assert text_languages(TextSource(path=folder)) == {"en", "fr"}
    assert cleaned(tmp_path, folder, "fr") == ["Il pleut."]


def test_a_name_without_a_language_and_the_wrong_language_are_refused(tmp_path):
    for name in ("news.txt", "news.ko"):
        (tmp_path / name).write_text("It rains.\n")
    with pytest.raises(InputError, match="gives no language"):
        text_languages(TextSource(path=tmp_path / "news.txt"))
    with pytest.raises(InputError, match="no line of ko text"):
        cleaned(tmp_path, tmp_path / "news.ko")
