import pytest
import regex

from pivotlex.settings.languages import language


@pytest.mark.parametrize(
    ("code", "form", "lemma"),
    [
        ("ar", "والاستيطان", "استيطان"),
        ("ar", "يستوطن", None),
        ("tr", "kitaplıklardan", "kitaplık"),
        ("tr", "amacı", None),
        ("id", "perkebunannya", "perkebunan"),
        ("id", "pekan", None),
    ],
)
def test_a_derived_word_is_its_own_lemma(code, form, lemma):
    found = regex.fullmatch(language(code).derived_words, form, regex.X)
    assert (found and found[1]) == lemma
