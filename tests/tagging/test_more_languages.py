"""The real taggers of Japanese, Russian and German."""

import pyarrow as pa
import pytest
from handmade import records, tagged

from pivotlex.settings.languages import language
from pivotlex.settings.stages import Tagging, TermIdentification
from pivotlex.tagging.lemma_check import with_checked_lemmas
from pivotlex.tagging.tag import tag_lines
from pivotlex.terms.units import find_units
from pivotlex.terms.wanted import with_wanted_words


def entries(code, line):
    text = tag_lines(pa.array([line] * 3), code, Tagging())
    table = find_units(text, language(code), TermIdentification()).table
    return set(table.loc[~table["label"], "text"])


@pytest.mark.parametrize(
    ("code", "line", "some", "none"),
    [
        (
            "ja",
            "図書館で新しい 関数を考えていること、the。",
            "図書館, 関数, 考える, 新しい関数",
            "関, こと, いる, the",
        ),
        ("ru", "Мы живём рядом с Железной Дорогой.", "жить, дорога, железная дорога", "дорогой, с"),
        (
            "de",
            "Wir malen die Wände der kleinen Küchen.",
            "malen, Wand, Küche, kleine Küche",
            "küche",
        ),
    ],
)
def test_headwords(code, line, some, none):
    found = entries(code, line)
    assert found >= set(some.split(", "))
    assert not found & set(none.split(", "))


def test_a_lemmatisers_inventions_give_way_to_the_dictionary():
    line = "die/DET Ebenen//Eben das/DET Sandfelder//Sandfeld die/DET Sandgruben//Sandgrub"
    text = with_checked_lemmas(tagged([line]), language("de"))
    assert [each.lemma for each in records(text)[0][1::2]] == ["Ebene", "Sandfeld", "Sandgrube"]


def test_a_label_with_a_capital_is_no_noun():
    lines = ["auf/ADP Oben", "ganz/ADV oben/ADV", "das/DET Leben", "wir/PRON leben/VERB"]
    text = with_checked_lemmas(tagged(lines), language("de"))
    assert [record[1].tag for record in records(text)] == ["ADV", "ADV", "NOUN", "VERB"]


def test_a_listed_word_is_no_stop_word():
    text, french = tagged(["entre/ADP son/DET chien", "le/DET son"]), language("fr")
    found = records(with_wanted_words(text, french, ["Entre", "son"]))[0]
    assert [each.tag for each in found] == ["NOUN", "DET", "NOUN"]


def test_a_model_with_a_non_commercial_licence_is_used_only_on_request():
    assert Tagging().backend_for("it") == "plain"
    assert Tagging(backends={"it": "spacy"}).backend_for("it") == "spacy"
