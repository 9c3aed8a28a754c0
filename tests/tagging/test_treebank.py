import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from handmade import records, written

from pivotlex.corpus.bitext import SEGMENTS, clean_bitext
from pivotlex.corpus.filters import TOKENS
from pivotlex.formats.conllu import ConlluWord
from pivotlex.settings.corpora import Cleaning, CorpusSource
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.tag import tag_segments
from pivotlex.tagging.text import Analysis
from pivotlex.tagging.treebank import treebank_tokens


@pytest.mark.parametrize(
    ("form", "lemma", "xpos", "expected"),
    [
        ("종지부를", "종지부+를", "ncn+jco", "종지부/종지부/NOUN 를/를/ADP"),
        ("종지부를", "종지부+를", "NNG+JKO", "종지부/종지부/NOUN 를/를/ADP"),
        ("먹었다", "먹+었+다", "pvg+ep+ef", "먹었다/먹다/VERB"),
        ("공부했다", "공부+하+였+다", "ncpa+xsv+ep+ef", "공부했다/공부하다/VERB/공부"),
        ("용감한", "용감+하+ㄴ", "ncps+xsm+etm", "용감한/용감하다/ADJ/용감"),
        ("급격히", "급격+히", "ncps+xsa", "급격히/급격히/ADV/급격"),
        ("정상적인", "정상+적+이+ㄴ", "ncn+xsn+jp+etm", "정상적/정상적/NOUN/정상 인/이다/AUX"),
        ("12월에", "12+월+에", "nnc+nbu+jca", "12월/12월/NOUN 에/에/ADP"),
        ("해주다", "하+어+주+다", "VV+EC+VX+EF", "해/하다/VERB 주다/주다/AUX"),
        ("+", "+", "SW", "+/+/SYM"),
        # The two lists differ in length.
        ("않고", "않", "px+ecc", "않고/않다/AUX"),
        ("신용카드를", "신용카드+를", "ncn+ncn+jco", "신용카드/신용카드/NOUN 를/를/ADP"),
        ("공부했다", "공부하+였+다", "ncpa+xsv+ep+ef", "공부했다/공부하다/VERB"),
        ("학교에서도", "학교+에서+도", "ncn+jca", "학교/학교/NOUN 에서도/에서/ADP"),
    ],
)
def test_korean_words_become_headwords(form, lemma, xpos, expected):
    tokens = treebank_tokens(f"아 {form}", [ConlluWord(2, form, lemma, "SCONJ", xpos)], "ko")
    assert " ".join("/".join(analysis).rstrip("/") for _, analysis in tokens) == expected
    assert tokens[0][0] == 2


def test_korean_without_morpheme_tags_is_taken_as_it_is():
    tokens = treebank_tokens("먹었다", [ConlluWord(0, "먹었다", "먹다", "VERB", "")], "ko")
    assert tokens == [(0, Analysis("먹었다", "먹다", "VERB"))]


def test_conllu_corpora_need_no_tagger(tmp_path, monkeypatch):
    sentences = {
        "fr": ["1 prix prix NOUN _", "2-3 du _ _ _", "2 de de ADP _", "3 le le DET _"],
        "ko": ["1 가격을 가격+을 NOUN ncn+jco"],
    }
    for code, rows in sentences.items():
        lines = "".join(row.replace(" ", "\t") + "\t_" * 5 + "\n" for row in rows)
        (tmp_path / f"corpus.{code}.conllu").write_text(lines, "utf-8")
    source = CorpusSource.model_validate(str(tmp_path))
    clean_bitext([source], ("ko", "fr"), Cleaning(), tmp_path / "clean")
    monkeypatch.delattr("pivotlex.tagging.tag.load_tagger")
    french, korean = (tag_segments(tmp_path / "clean" / SEGMENTS, c, Tagging()) for c in sentences)
    assert records(french) == [
        [Analysis("prix", "prix", "NOUN"), Analysis("du", "de", "ADP"), Analysis("", "le", "DET")]
    ]
    assert [analysis.lemma for analysis in records(korean)[0]] == ["가격", "을"]


@pytest.mark.parametrize("given", [(), (1,), (0, 3), (0, 1, 2, 3)])
def test_the_tagger_sees_only_the_lines_without_analyses(tmp_path, monkeypatch, given):
    lines, seen = ["a b.", "c.", "d e f.", "a."], []

    def words(line, tag):
        return [
            ConlluWord(start, form, form, "PUNCT" if form == "." else tag, "")
            for start, form in enumerate(line)
            if form != " "
        ]

    def tagger(texts):
        seen.extend(texts)
        return (treebank_tokens(line, words(line, "VERB"), "fr") for line in texts)

    monkeypatch.setattr("pivotlex.tagging.tag.load_tagger", lambda *_: tagger)
    column = [words(line, "NOUN") if n in given else None for n, line in enumerate(lines)]
    table = pa.table({"fr": lines, "tokens_fr": pa.array(column, TOKENS)})
    pq.write_table(table, tmp_path / SEGMENTS, row_group_size=3)
    text = tag_segments(tmp_path / SEGMENTS, "fr", Tagging())
    assert seen == [line for n, line in enumerate(lines) if n not in given]
    assert written(text) == lines
    assert [r[0].tag for r in records(text)] == ["NOUN" if n in given else "VERB" for n in range(4)]
    assert not text.analyses.duplicated().any()


@pytest.mark.parametrize(
    ("form", "lemma", "headword"),
    [
        ("kirjakaupassa", "kirja#kauppa", "kirjakauppa"),
        ("kansalaisoikeudet", "kansalainen#oikeus", "kansalaisoikeus"),
        ("staatshoofden", "staat_hoofd", "staatshoofd"),
        ("raudteel", "raud_tee", "raudtee"),
        ("megírta", "meg+ír", "megír"),
        ("Wagen", "Waage|Wagen", "Wagen"),
        ("Tagen", "Tag|Tagen", "Tag"),
        ("est", "sum#1", "sum"),
        ("C#", "C#", "C#"),
        ("snake_case", "snake_case", "snake_case"),
        ("|", "|", "|"),
    ],
)
def test_a_treebanks_marks_reach_no_headword(form, lemma, headword):
    ((_, analysis),) = treebank_tokens(form, [ConlluWord(0, form, lemma, "NOUN", "")], "fi")
    assert analysis.lemma == headword


def test_a_noun_is_cut_from_the_prefixes_of_its_token():
    parts = [(0, "ו", "CCONJ"), (0, "ל", "ADP"), (0, "בית", "NOUN"), (6, "ספר", "NOUN")]
    words = [ConlluWord(start, form, form, tag, "") for start, form, tag in parts]
    tokens = treebank_tokens("ולבית ספר", words, "he")
    assert [(start, each.form) for start, each in tokens] == [
        (0, "ול"),
        (0, ""),
        (2, "בית"),
        (6, "ספר"),
    ]
