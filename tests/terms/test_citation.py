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
        (["vacances//vacance"] * 50, "vacances"),
        (["calories//calorie"] * 9, "calorie"),
        (
            ["argument passés/VERB/passer"] + ["arguments//argument passés/VERB/passer"] * 2,
            "argument passé",
        ),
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


@pytest.mark.parametrize(
    ("code", "phrase", "cited"),
    [
        ("de", "neuen/ADJ/neu Stils//Stil//Gender=Masc", "neuer Stil"),
        ("de", "Leeren/ADJ/leer Feldern//Feld//Gender=Neut", "leeres Feld"),
        ("de", "Namen//Name//Gender=Masc der/DET Tabelle", "Name der Tabelle"),
        ("de", "PDF-Dateien//pdf-datei", "PDF-Datei"),
        ("ru", "боковой/ADJ/боковой панелью//панель//Gender=Fem", "боковая панель"),
        ("ru", "верхнем/ADJ/верхний поле//поле//Gender=Neut", "верхнее поле"),
        (
            "ru",
            "именем//имя//Gender=Neut нового/ADJ/новый файла//файл//Case=Gen",
            "имя нового файла",
        ),
        ("pl", "kartą//karta//Gender=Fem graficzną/ADJ/graficzny", "karta graficzna"),
        ("pl", "twardego/ADJ/twardy dysku//dysk//Gender=Masc", "twardy dysk"),
        ("fi", "uudessa/ADJ/uusi ikkunassa//ikkuna", "uusi ikkuna"),
        ("sv", "nya/ADJ/ny fönstret//fönster//Gender=Neut", "nytt fönster"),
    ],
)
def test_a_term_is_cited_in_the_nominative_with_agreement(code, phrase, cited):
    assert cited.lower() in {text.lower() for text in entries([phrase] * 3, code)}
    assert phrase[0].isupper() or cited in entries([phrase] * 3, code)


def test_without_rules_of_agreement_the_barest_use_is_cited():
    found = entries(["dosya adını//ad"] * 3 + ["dosya adı//ad"], "tr")
    assert found["dosya adı"] == 4


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("ko", "위한/VERB/위하다 레이블"),
        ("ko", "이/DET 단락"),
        ("ko", "1/NUM 슬라이드"),
        ("fr", "élément dans/ADP les/DET/le listes//liste"),
    ],
)
def test_a_scrap_of_a_sentence_is_no_source(code, phrase):
    table = units([f"voici/INTJ {phrase} ./PUNCT"] * 3 + [phrase], code).table
    assert not ((table["words"] > 1) & ~table["label"]).any()
