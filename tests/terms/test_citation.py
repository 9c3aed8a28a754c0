import pytest
from handmade import units

DISASTERS = "catastrophes//catastrophe naturelles/ADJ/naturel"
RIGHTS = "droits//droit de/ADP l'/DET/le+homme"


def entries(phrases, code="fr"):
    table = units([f"voici/INTJ {phrase} ./PUNCT" for phrase in phrases], code).table
    return dict(zip(table["text"], table["frequency"], strict=True))


@pytest.mark.parametrize(
    ("phrases", "cited"),
    [
        ([DISASTERS] * 2 + ["catastrophe naturelle/ADJ/naturel"], "catastrophe naturelle"),
        ([DISASTERS] * 3, "catastrophe naturelle"),
        (["états//état d'/ADP/de+urgence"] * 2 + ["état d’/ADP/de+urgence"], "état d'urgence"),
        ([RIGHTS] * 6, "droits de l'homme"),
        (["Union/PROPN européenne/ADJ/européen"] * 3, "Union européenne"),
        (["prix du/ADP/de pain"] * 3, "prix du pain"),
        (["prix du/ADP/de+/DET/le pain"] * 3, "prix du pain"),
        (["vacances//vacance"] * 3, "vacances"),
        (["ténèbres//ténèbre"] * 3, "ténèbres"),
        (["carottes//carotte"] * 3, "carotte"),
        (["chanteuses//chanteur"] * 3, "chanteuse"),
        (["mangeons/VERB/manger", "mange/VERB/manger"], "manger"),
    ],
)
def test_french_citation_forms(phrases, cited):
    assert entries(phrases).get(cited) == len(phrases)


def test_only_the_head_of_an_english_term_loses_its_plural():
    assert "sales tax" in entries(["sales//sale taxes//tax"] * 3, "en")


def test_a_capital_that_opens_a_line_is_dropped_unless_it_is_a_name():
    lines = ["Catastrophe//catastrophe naturelle/ADJ/naturel ./PUNCT", "Paris/PROPN ./PUNCT"] * 3
    assert set(units(lines, "fr").table["text"]) == {
        "catastrophe",
        "naturel",
        "catastrophe naturelle",
        "Paris",
    }


def test_a_capital_after_a_bracket_or_a_stop_is_no_part_of_the_word():
    lines = [
        "(/PUNCT+Vache/NOUN/vache ./PUNCT Vache/PROPN mange/VERB/manger",
        "Marie/PROPN ./PUNCT",
    ]
    assert set(units(lines, "fr").table["text"]) == {"vache", "manger", "Marie"}
