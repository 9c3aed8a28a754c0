from math import log2

import pytest
from handmade import units

STATE = "état d'/ADP/de+urgence"


def terms(phrases, code="fr", **settings):
    table = units([f"{phrase} ./PUNCT" for phrase in phrases], code, **settings).table
    found = table[(table["words"] > 1) & ~table["label"]]
    return dict(zip(found["text"], found["frequency"], strict=True))


def test_a_term_must_be_frequent():
    assert terms([STATE] * 3 + ["carte bleue/ADJ/bleu"] * 2) == {"état d'urgence": 3}
    assert terms([STATE] * 3, min_count=4) == {}
    assert terms([STATE] * 3, enabled=False) == {}


def test_a_term_does_not_cross_lines():
    assert set(units(["carte", "bleue/ADJ"] * 5, "fr").table["text"]) == {"carte", "bleue"}


def test_fragments_are_dropped_unless_they_also_stand_alone():
    long = ["gaz à/ADP effet de/ADP serre"] * 3
    assert terms(long) == {"gaz à effet de serre": 3}
    assert terms([*long, "effet de/ADP serre"]) == {"gaz à effet de serre": 3, "effet de serre": 4}


def test_pmi_is_between_the_content_words():
    lines = [f"{STATE} ./PUNCT"] * 3 + ["état ./PUNCT"] * 2
    term = units(lines, "fr").table.set_index("text").loc["état d'urgence"]
    expected = log2((3 / 16) / (5 / 16 * 3 / 16))
    assert term["pmi"] == pytest.approx(expected)
    assert (term["pattern"], term["constituents"]) == ("NPN", ["état", "urgence"])
    assert terms([STATE] * 3 + ["état"] * 2, min_pmi=expected + 0.01) == {}


def test_the_thesis_preset_has_only_short_patterns():
    phrases = [STATE, "droit de/ADP l'/DET/le+homme", "machine à/ADP laver/VERB"] * 3
    assert set(terms(phrases)) == {"état d'urgence", "droit de l'homme", "machine à laver"}
    assert set(terms(phrases, preset="thesis")) == {"état d'urgence"}


def test_a_korean_compound_is_one_term_however_it_is_spaced():
    assert terms(["신용 카드+를/ADP"] * 2 + ["신용+카드+가/ADP"], "ko") == {"신용 카드": 3}


def test_a_solid_korean_compound_needs_only_a_words_count():
    phrases = ["신용+카드+를/ADP", "전화 번호+를/ADP"] * 2
    assert terms(phrases, "ko") == {"신용카드": 2}
    assert terms(phrases, "ko", preset="thesis") == {}


def test_untagged_text_has_collocations():
    filler = [f"w{letter}/WORD" for letter in "abcdefghijklmnopqrst"]
    assert terms(["inja/WORD na/WORD///Common=Yes kati/WORD"] * 3 + filler, "zu") == {
        "inja na kati": 3
    }


@pytest.mark.parametrize(("allowed", "kept"), [(0, []), (1, ["carte bleue"])])
def test_the_commonest_rare_terms_are_kept_without_an_entry(allowed, kept):
    lines = ["carte bleue/ADJ/bleu ./PUNCT"] * 2 + ["table ronde/ADJ/rond ./PUNCT"]
    table = units(lines, "fr", rare_terms=allowed).table
    assert table.loc[table["label"], "text"].tolist() == kept


def test_a_set_phrase_is_a_translation_but_no_entry():
    lines = [f"sans/ADP fil mot{n} autre{n} chose{n}/VERB" for n in range(5)]
    lines += [f"bruit{n} court{n}/VERB" for n in range(30)]
    tables = [units(lines, "fr", set_phrases=on).table.set_index("text") for on in (None, True)]
    assert "sans fil" not in tables[0].index
    assert tables[1].loc["sans fil", ["frequency", "label"]].tolist() == [5, True]
