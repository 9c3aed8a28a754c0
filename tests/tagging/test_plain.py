from itertools import product

import pyarrow as pa
import pytest
from handmade import records

from pivotlex.settings.languages import language
from pivotlex.tagging.pieces import Pieces, splitter
from pivotlex.tagging.plain import strip_suffixes, tag_plainly

STEMS = ["".join(letters) for letters in product("bdgkm", "aeiou", ["lt"])]


def first_line(lines, code="zu"):
    text = tag_plainly(Pieces.split(pa.array(lines), language(code)), code)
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
        ("ja", "東京でコーヒー", "東京 で コーヒー"),
    ],
)
def test_runs_are_split(code, run, pieces):
    assert splitter(language(code))(run) == pieces.split()


def test_stop_words_are_frequent_and_short():
    lines = ["Na isikhathi umu 7 !"] + ["na isikhathi"] * 100
    assert first_line(lines) == [
        ("na", "PART"),
        ("isikhathi", "WORD"),
        ("umu", "WORD"),
        ("7", "NUM"),
        ("!", "PUNCT"),
    ]


def test_a_tiny_text_keeps_its_words():
    assert first_line(["na"] * 20) == [("na", "WORD")]


def test_only_productive_suffixes_are_stripped():
    lines = ["balten balto xyzen", *STEMS, *(stem + "en" for stem in STEMS)]
    assert [lemma for lemma, _ in first_line(lines)] == ["balt", "balto", "xyzen"]


def test_a_word_with_its_own_paradigm_is_no_inflection():
    endings = ("", "en", "ir", "us")
    words = {stem + ending for stem in [*STEMS, "balten"] for ending in endings}
    lemma_of = strip_suffixes(words)
    assert [lemma_of[w] for w in ("belten", "balten", "baltenus")] == ["belt", "balten", "balten"]


def test_a_known_language_is_lemmatised_from_its_dictionary():
    assert first_line(["mice"], "en") == [("mouse", "WORD")]
