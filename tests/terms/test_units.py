import numpy as np
import pytest
from handmade import units

from pivotlex.settings.languages import language
from pivotlex.terms.units import Units
from pivotlex.terms.vocabulary import merge_units, term_list

LINES = [
    "the/DET credit card works/VERB/work ./PUNCT",
    "!/PUNCT",
    "credit card",
    "",
    "card :/PUNCT",
]


def occurrences(found):
    """For each line, its units with their first and last content words."""
    texts, bounds = found.table["text"].to_numpy(), found.occurrence_offsets()
    return [
        {
            (texts[found.unit[n]], found.first[n] - start, found.last[n] - start)
            for n in range(bounds[line], bounds[line + 1])
        }
        for line, start in enumerate(found.sentences.offsets[:-1])
    ]


def whole_lines(found):
    return [found.table["text"][unit] if unit >= 0 else None for unit in found.line_unit]


def test_occurrences_are_placed_among_the_content_words():
    found = units(LINES, min_count=2)
    pair = {("credit", 0, 0), ("card", 1, 1), ("credit card", 0, 1)}
    assert occurrences(found) == [pair | {("work", 2, 2)}, set(), pair, set(), {("card", 0, 0)}]
    assert whole_lines(found) == [None, None, "credit card", None, "card"]


def test_lines_are_taken_in_any_order():
    found, lines = units(LINES), [4, 1, 0, 2, 0]
    taken = found.take(np.array(lines))
    assert occurrences(taken) == [occurrences(found)[line] for line in lines]
    assert whole_lines(taken) == [whole_lines(found)[line] for line in lines]


def test_a_derived_word_is_also_a_use_of_its_stem():
    found = units(["공부했다/VERB/공부하다/공부", "공부+를/ADP ./PUNCT"], "ko")
    assert occurrences(found) == [{("공부하다", 0, 0), ("공부", 0, 0)}, {("공부", 0, 0)}]
    assert found.sentences.words[0] == found.sentences.words[1]
    stem = merge_units([found.table], language("ko")).set_index("text").loc["공부"]
    assert (stem["frequency"], stem["derived"], stem["pos"]) == (2, 0.5, "NOUN")


def test_a_stop_word_is_an_entry_only_as_a_noun():
    table = units(["ne/ADV pas/ADV ./PUNCT", "un/DET pas 12 ./PUNCT"], "fr").table
    assert table[["text", "pos", "frequency"]].to_numpy().tolist() == [["pas", "NOUN", 1]]


@pytest.mark.parametrize("code", ["fr", "ko", "zu"])
@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([], []),
        ([""], [set()]),
        (["!/PUNCT", "3/NUM ./PUNCT"], [set(), set()]),
        (["null"], [{("null", 0, 0)}]),
    ],
)
def test_next_to_no_text(tmp_path, code, lines, expected):
    units(lines, code).save(tmp_path)
    found = Units.load(tmp_path)
    assert occurrences(found) == expected
    vocabulary = merge_units([found.table], language(code))
    assert vocabulary["text"].tolist() == [text for line in expected for text, _, _ in line]
    assert term_list(vocabulary).empty


def test_a_vocabulary_has_one_row_a_spelling_in_any_order_of_corpora():
    tables = [units(lines, "ko").table for lines in (["신용카드"] * 4, ["신용 카드 ./PUNCT"] * 3)]
    vocabulary = merge_units(tables, language("ko"))
    assert vocabulary["text"].tolist() == ["신용", "신용카드", "카드"]
    compound = vocabulary.iloc[1]
    assert (compound["frequency"], compound["is_single_token"]) == (7, True)
    assert list(compound["constituents"]) == ["신용", "카드"]
    assert vocabulary.to_json() == merge_units(tables[::-1], language("ko")).to_json()


def test_a_label_is_a_unit_but_no_listed_term():
    table = units(["save/VERB file", *["credit card ./PUNCT"] * 3]).table
    vocabulary = merge_units([table], language("en"))
    assert vocabulary.loc[vocabulary["label"], "text"].tolist() == ["save file"]
    assert term_list(vocabulary)["term"].tolist() == ["credit card"]


def test_working_on_parts_of_the_text_changes_nothing(monkeypatch):
    lines = [
        "credit card",
        "",
        "the/DET credit card fee ./PUNCT",
        "fee",
        "paid/VERB/pay/payment",
    ] * 3
    whole = units(lines)
    monkeypatch.setattr("pivotlex.tagging.text._PART_LINES", 2)
    parted = units(lines)
    assert parted.table.equals(whole.table)
    assert "credit card" in set(whole.table["text"])
    for name in ("first", "last", "unit", "line_unit"):
        assert getattr(parted, name).tolist() == getattr(whole, name).tolist()
    assert parted.sentences.offsets.tolist() == whole.sentences.offsets.tolist()
