"""Markup, inline codes, line numbers and stray columns are not text, in any format."""

import tarfile
from xml.sax.saxutils import escape

import pandas as pd
import polib
import pytest

from pivotlex.corpus.monolingual import clean_text
from pivotlex.corpus.sources import text_languages
from pivotlex.errors import InputError
from pivotlex.lookup.examples import CorpusSide, choose_examples
from pivotlex.settings.corpora import Cleaning, TextSource
from pivotlex.settings.languages import language
from pivotlex.settings.stages import Tagging, TermIdentification
from pivotlex.tagging.tag import tag_segments
from pivotlex.terms.units import find_units, read_units
from pivotlex.translation.text.pairs import load_pairs

EN_FR = ("en", "fr")
MESSAGES = [
    ("Open %PRODUCTNAME now", "Ouvrir %PRODUCTNAME ici"),
    ("_Selection", "Sé_lection"),
    ("A <f0>red</f0> [b]car[/b]", "Une [b]auto[/b] <f0>rouge</f0>"),
]
PLAIN = {("Open now", "Ouvrir ici"), ("Selection", "Sélection"), ("A red car", "Une auto rouge")}


def tmx(pairs):
    unit = '<tu><tuv lang="en"><seg>{}</seg></tuv><tuv lang="fr"><seg>{}</seg></tuv></tu>'
    return f"<tmx><body>{''.join(unit.format(*pair) for pair in pairs)}</body></tmx>"


def unit(source, target, attributes=""):
    segment = f"<segment><source>{source}</source><target>{target}</target></segment>"
    return f"<unit {attributes}>{segment}</unit>"


def xliff(body):
    return f'<xliff xmlns:mq="MQXliff" srcLang="en" trgLang="fr">{body}</xliff>'


ESCAPED = [tuple(map(escape, pair)) for pair in MESSAGES]
FILES = {
    "c.tmx": tmx(ESCAPED),
    "c.xlf": xliff("".join(unit(*pair) for pair in ESCAPED)),
    "c.tsv": "\n".join(map("\t".join, [EN_FR, *MESSAGES])),
    "fr.po": "\n".join(str(polib.POEntry(msgid=en, msgstr=fr)) for en, fr in MESSAGES),
}


@pytest.fixture
def read(tmp_path, clean):
    def run(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return clean(tmp_path / name, languages=EN_FR)

    return run


@pytest.mark.parametrize("name", [*FILES, "moses"])
def test_every_format_loses_its_markup(name, read, clean, moses):
    is_moses = name == "moses"
    result = clean(moses(MESSAGES, EN_FR), languages=EN_FR) if is_moses else read(name, FILES[name])
    assert result.pairs() == PLAIN
    assert [row["gaps_en"] for row in result.rows()] == [None, "Open \ufffc now", None]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ('<ph type="lb"/>', "one two"),
        ("<ph>&lt;w:tab/&gt;</ph>", "one two"),
        ("<it>&lt;BR&gt;</it>", "one two"),
        ("<ut>\\tab </ut>", "one two"),
        ('<ph type="1"/>', "one two"),
        ('<ph type="fmt" subType="xlf:lb"/>', "one two"),
        ('<cp hex="0009"/>', "one two"),
        ("<ph>&lt;b&gt;</ph>", "onetwo"),
        ("<ph>&amp;</ph>", "onetwo"),
        ("<bpt>{\\b </bpt>", "onetwo"),
        ('<mrk mtype="x-sdl-deleted">old</mrk><mrk mtype="x-sdl-added"> new </mrk>', "one new two"),
        (' <mrk mtype="x-mq-tc" mq:tctype="del">old</mrk>', "one two"),
        (' <sm id="1" type="x:deletion"/>old <pc>text</pc><em startRef="1"/>', "one two"),
    ],
)
def test_inline_codes_and_tracked_changes(read, code, text):
    assert read("c.xlf", xliff(unit(f"one{code}two", "un deux"))).pairs() == {(text, "un deux")}


def test_translate_no_is_inherited(read):
    locked, freed = unit("Locked", "Fermé"), unit("Open", "Ouvert", 'translate="yes"')
    body = f'<file translate="no">{locked}{freed}</file><group translate="no">{locked}</group>'
    assert read("c.xlf", xliff(body)).pairs() == {("Open", "Ouvert")}


def test_a_side_with_a_second_column_is_refused(clean, moses):
    with pytest.raises(InputError, match=r"corpus\.fr has columns, .* line 1 "):
        clean(moses([("cat", "chat\tcat"), ("dog", "chien\tdog")], EN_FR), languages=EN_FR)


def test_numbered_sides_lose_their_numbers(clean, moses):
    prefix = moses([("1\t2 cats", "1\t2 chats"), ("2\tdog", "2\tchien")], EN_FR)
    assert clean(prefix, languages=EN_FR).pairs() == {("2 cats", "2 chats"), ("dog", "chien")}


def test_a_leipzig_corpus_gives_its_sentences_alone(tmp_path):
    parts = {
        "sentences": "1\tIl neige.\n2\tIl neige.\n3\t12 [b]loups[/b] et {0} ours.\n",
        "words": "1\tneige\t2\n",
        "sources": "1\thttps://a.example/page\t2020-01-01\n",
    }
    with tarfile.open(tmp_path / "fra_web_10K.tar.gz", "w:gz") as archive:
        for part, text in parts.items():
            (file := tmp_path / f"fra_web_10K-{part}.txt").write_text(text)
            archive.add(file, f"fra_web_10K/{file.name}")
    for name in ("fra_web_10K.tar.gz", "fra_web_10K-sentences.txt"):
        source = TextSource(path=tmp_path / name)
        assert text_languages(source) == {"fr"}
        clean_text([source], "fr", Cleaning(), tmp_path)
        lines = pd.read_parquet(tmp_path / "segments.parquet")["fr"].tolist()
        assert lines == ["12 loups et ours.", "Il neige."]


def test_a_translator_still_learns_from_placeholders(clean, moses):
    pairs = load_pairs(clean(moses(MESSAGES, EN_FR), languages=EN_FR).folder)
    assert pairs["fr"].to_pylist() == ["Une auto rouge", "Ouvrir %PRODUCTNAME ici", "Sélection"]


def test_examples_show_a_gap_and_no_term_spans_it(clean, moses, tmp_path):
    pairs = [(f"Restart %s server {n}", f"Relancer %s serveur {n}") for n in range(5)]
    bitext = clean(moses(pairs, EN_FR), languages=EN_FR).folder
    for code in EN_FR:
        (tmp_path / code).mkdir()
        text = tag_segments(bitext / "segments.parquet", code, Tagging(backend="plain"))
        find_units(text, language(code), TermIdentification()).save(tmp_path / code)
    assert set(read_units(tmp_path / "en")["key"]) == {"restart", "server"}
    folders = {
        "bitext": bitext,
        "tagged": "",
        "units": tmp_path / "en",
        "other_units": tmp_path / "fr",
    }
    side = CorpusSide(language="en", other_language="fr", **folders)
    entries = pd.DataFrame({"source": ["server"], "target": ["serveur"], "pivot": [""]})
    _, examples = choose_examples(entries, EN_FR, [side])
    assert examples[["text", "other_text"]].to_numpy().tolist() == [
        ["Restart … server 0", "Relancer … serveur 0"]
    ]
