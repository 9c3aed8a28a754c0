import pandas as pd
import pytest
from handmade import units

from pivotlex.lexicon.keys import locate
from pivotlex.settings.languages import language
from pivotlex.settings.locations import RESOURCES

ONE_WORD = [
    ("tr", "Irmak", "ırmak"),
    ("tr", "İnsan", "insan"),
    ("az", "İL", "il"),
    ("vi", "thuỷ", "thủy"),
    ("vi", "khoẻ", "khỏe"),
    ("vi", "kĩ", "kỹ"),
    ("ja", "ﾃﾞｰﾀ", "データ"),
    ("ja", "ＸＭＬ", "XML"),
    ("ja", "プリンタ", "プリンター"),
    ("ar", "كـــتاب", "كتاب"),
    ("ar", "كِتَاب\u061c", "كتاب"),
    ("ar", "ﻛﺘﺎﺏ", "كتاب"),
    ("fa", "كتابي", "کتابی"),
    ("he", "סֵפֶר", "ספר"),
    ("ru", "счёт", "счет"),
    ("ru", "доро\u0301га", "дорога"),
    ("uk", "обʼєкт", "об'єкт"),
    ("ro", "ţară", "țară"),
    ("fr", "cœur", "coeur"),
    ("en", "x\u2011ray", "x-ray"),
    ("en", "ﬁle", "file"),
    ("th", "น้ํา", "น้ำ"),
]
TWO_WORDS = [
    ("de", "Buße", "Busse"),
    ("de", "Weg", "weg/ADV"),
    ("tr", "sınır", "sinir"),
    ("ar", "أمام", "إمام"),
    ("be", "ёсць", "есць"),
    ("vi", "ma", "má"),
    ("mk", "ќе", "ке"),
]


@pytest.mark.parametrize(("code", "rare", "usual"), ONE_WORD)
def test_two_spellings_are_one_entry_that_either_finds(code, rare, usual):
    table = units([f"1/NUM {word} ./PUNCT" for word in (rare, usual, usual)], code).table
    assert table[["text", "frequency"]].to_numpy().tolist() == [[usual, 3]]
    assert locate([rare, usual], pd.Index(table["key"]), language(code).spelling).tolist() == [0, 0]


@pytest.mark.parametrize(("code", "one", "other"), TWO_WORDS)
def test_two_words_stay_two(code, one, other):
    table = units([f"1/NUM {word} ./PUNCT" for word in (one, other)], code).table
    typed = [one, other.partition("/")[0]]
    rows = locate(typed, pd.Index(table["key"]), language(code).spelling)
    assert table["text"][rows].tolist() == typed


@pytest.mark.parametrize(
    ("code", "typed", "entry"),
    [("de", "STRASSE", "Straße"), ("ar", "اسلام", "إسلام"), ("el", "ΟΔΟΣ", "οδός")],
)
def test_what_people_leave_out_when_they_type_is_made_up_for(code, typed, entry):
    spelling = language(code).spelling
    assert locate([typed, "x"], pd.Index([spelling.key(entry)]), spelling).tolist() == [0, -1]


@pytest.mark.parametrize("path", sorted(RESOURCES.glob("languages/*.yaml")), ids=lambda p: p.stem)
def test_every_language_file_can_be_used(path):
    code = path.stem.replace("generic", "zu").replace("und", "zu")
    assert "kima" in set(units(["kima ./PUNCT"], code).table["text"])
