from functools import cache

import pyarrow as pa
import pytest
from handmade import records, tagged, written

from pivotlex.settings.stages import Tagging
from pivotlex.tagging import tag
from pivotlex.tagging.text import TaggedText

_load_once = cache(tag.load_tagger)


@pytest.fixture(autouse=True)
def shared_models(monkeypatch):
    monkeypatch.setattr(tag, "load_tagger", _load_once)


def tag_lines(lines, code):
    return tag.tag_lines(pa.array(lines, pa.string()), code, Tagging())


@pytest.mark.parametrize(
    ("line", "headword"),
    [
        ("사진 내보내기 옵션", ("내보내기", "NOUN", "")),
        ("사진을 내보내기 위해", ("내보내다", "VERB", "")),
        ("밥을 먹었습니다.", ("먹다", "VERB", "")),
        ("정상적으로 작동합니다.", ("정상적", "NOUN", "정상")),
        ("12월에 만나요.", ("12월", "NOUN", "")),
        ("한국어를 공부했다.", ("공부하다", "VERB", "공부")),
        ("학생들이 왔다.", ("학생", "NOUN", "")),
        ("날씨가 추웠다.", ("춥다", "ADJ", "")),
        ("할 수 있다.", ("수", "PART", "")),
    ],
)
def test_kiwi_gives_headwords(line, headword):
    assert headword in [analysis[1:4] for analysis in records(tag_lines([line], "ko"))[0]]


def test_jieba_finds_words():
    found = [(a.lemma, a.tag) for a in records(tag_lines(["我们学习经济。"], "zh"))[0]]
    assert found == [("我们", "PRON"), ("学习", "VERB"), ("经济", "NOUN"), ("。", "PUNCT")]


def test_spacy_splits_clitics_and_keeps_hyphenated_words():
    line = "Les enfants mangent dans l’école avec le porte-parole."
    lemmas = [analysis.lemma for analysis in records(tag_lines([line], "fr"))[0]]
    assert lemmas == [
        "le",
        "enfant",
        "manger",
        "dans",
        "le",
        "école",
        "avec",
        "le",
        "porte-parole",
        ".",
    ]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("ko", "비가 왔다. 우산을 샀다."),
        ("zh", "下雨了。 我买了 2 把伞。"),
        ("fr", "Il pleut. J'ai un parapluie."),
        ("zu", "Liyana. Nginesambulela, yebo."),
    ],
)
def test_one_record_a_line(code, line):
    lines = ["", line, "...", "", "42", line, ""]
    assert written(tag_lines(lines, code)) == lines
    assert written(tag_lines([line], code)) == [line]
    assert records(tag_lines([""], code)) == [[]]
    assert records(tag_lines([], code)) == []


@pytest.mark.parametrize("lines", [[], ["null NA/PROPN+,/PUNCT", "", "du/ADP/de+/DET/le nan"]])
def test_tagged_text_is_saved_and_loaded(tmp_path, lines):
    text = tagged(lines)
    text.save(tmp_path)
    loaded = TaggedText.load(tmp_path)
    assert (records(loaded), written(loaded)) == (records(text), written(text))
