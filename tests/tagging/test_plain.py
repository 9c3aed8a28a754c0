from itertools import product

import pyarrow as pa
import pytest
from handmade import records

from pivotlex.settings.languages import language
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.pieces import Pieces, splitter
from pivotlex.tagging.plain import tag_plainly
from pivotlex.terms.units import find_units

STEMS = ["".join(letters) for letters in product("bdgkm", "aeiou", ["lt"])]


def first_line(lines, code="zu"):
    text = tag_plainly(Pieces.split(pa.array(lines), language(code)), language(code))
    return [(analysis.lemma, analysis.tag) for analysis in records(text)[0]]


@pytest.mark.parametrize(
    ("code", "run", "pieces"),
    [
        ("fr", "qu'l’eau,", "qu' l’ eau ,"),
        ("fr", "a-t-il", "a -t-il"),
        ("fr", "rendez-vous", "rendez-vous"),
        ("fr", "aujourd'hui...", "aujourd'hui ..."),
        ("zu", "(3,14)", "( 3,14 )"),
        ("hi", "हिन्दी।", "हिन्दी ।"),
        ("ja", "東京でコーヒー", "東 京 で コーヒー"),
        ("th", "ฉันกินข้าว3จาน", "ฉัน กิ น ข้า ว 3 จา น"),
    ],
)
def test_runs_are_split(code, run, pieces):
    assert splitter(language(code))(run) == pieces.split()


def test_a_common_short_word_keeps_its_entry_but_opens_no_term():
    lines = [f"na {stem}, umu na thi." for stem in STEMS * 5]
    text = tag_plainly(Pieces.split(pa.array(lines), language("zu")), language("zu"))
    entries = set(find_units(text, language("zu"), TermIdentification()).table["text"])
    assert "na" in entries
    assert not any(entry.startswith("na ") for entry in entries)


def test_numbers_and_punctuation_are_no_words():
    assert first_line(["Umu 7 !"]) == [("umu", "WORD"), ("7", "NUM"), ("!", "PUNCT")]


def test_a_known_language_is_lemmatised_from_its_dictionary():
    assert first_line(["mice"], "en") == [("mouse", "WORD")]
