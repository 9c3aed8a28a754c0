"""Tables are read by the meaning of their headings and cells."""

import openpyxl
import pytest

from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.tables import read_table
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.lexicon.term_list import read_term_list
from pivotlex.settings.codes import parse_direction
from pivotlex.settings.corpora import Source

PAIRS = [("나무", "arbre"), ("하늘", "ciel"), ("겨울", "hiver"), ("그림자", "ombre")]
OTHER = {
    "sound": ["namu", "haneul", "gyeoul", "geurimja"],
    "pos": ["n.m.", "nom", "n.", "n.f."],
    "id": ["w1", "w2", "w3", "w4"],
    "count": ["12", "7", "3.5", "1"],
    "hanja": ["木", "天", "冬", "影"],
    "note": [
        "on le voit dans la forêt",
        "il est bleu le jour",
        "il y fait froid",
        "elle nous suit",
    ],
    "en": ["tree", "sky", "winter", "shadow"],
    "ko": [word for word, _ in PAIRS],
    "fr": [word for _, word in PAIRS],
}


def rows(names):
    return list(zip(*(OTHER[name] for name in names.split()), strict=True))


@pytest.fixture
def save(tmp_path):
    def write(lines, name="list.tsv"):
        (tmp_path / name).write_text("".join("\t".join(row) + "\n" for row in lines), "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(sheets, name="list.xlsx"):
        book = openpyxl.Workbook()
        for title, lines in sheets.items():
            sheet = book.create_sheet(title)
            for line in lines:
                sheet.append(line)
        book.save(tmp_path / name)
        return tmp_path / name

    return write


def dictionary(path, direction="ko-fr"):
    return read_dictionary(path, parse_direction(direction) if direction else None)


def corpus(path):
    units = read_table(InputFile(str(path), path, Source(path=path)))
    return [tuple(text for _, text in unit.texts) for unit in units if not unit.is_ragged]


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("", "ko sound fr"),
        ("", "sound ko fr"),
        ("", "ko fr sound"),
        ("", "ko pos fr"),
        ("", "id ko count fr"),
        ("", "ko hanja fr"),
        ("", "ko fr note"),
        ("", "ko fr en"),
        ("", "fr pos ko"),
        ("Korean,Pronunciation,Translation", "ko sound fr"),
        ("Korean,RR,Gloss", "ko sound fr"),
        ("단어,품사,뜻", "ko pos fr"),
        ("Word,Example,French", "ko note fr"),
        ("Word,Meaning,French", "ko en fr"),
        ("source,target,English", "ko fr en"),
        ("No,Korean,Meaning", "count ko fr"),
        ("Korean,Korean (Latin),French,French (notes)", "ko sound fr note"),
        ("ko,ko-Latn,fr", "ko sound fr"),
    ],
)
def test_other_columns_are_not_taken_for_a_language(save, header, columns):
    assert dictionary(save([header.split(","), *rows(columns)])) == PAIRS


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("", "ko en"),
        ("", "ko hanja"),
        ("", "ko count"),
        ("", "ko en fr"),
        ("", "ko note fr"),
        ("Korean,Romanisation", "ko sound"),
        ("ko,fr", "fr ko"),
    ],
)
def test_an_unclear_column_is_asked_about(save, header, columns):
    with pytest.raises(InputError, match="add a header row"):
        dictionary(save([header.split(","), *rows(columns)]))


def test_without_a_direction_a_possible_romanisation_is_asked_about(save):
    with pytest.raises(InputError, match="add a header row"):
        dictionary(save(rows("ko sound fr")), None)


def test_the_words_show_which_way_round_a_list_is(save):
    assert dictionary(save(rows("en fr")), "fr-en") == rows("fr en")


@pytest.mark.parametrize("place", [0, 2])
@pytest.mark.parametrize("direction", ["en-fr", "fr-en"])
@pytest.mark.parametrize(
    "pair", [("in", "en"), ("is", "est"), ("German", "allemand"), ("note", "note"), ("word", "mot")]
)
def test_a_pair_of_words_is_no_header(save, pair, place, direction):
    pairs = rows("en fr")
    pairs.insert(place, pair)
    found = dictionary(save(pairs, "en-fr.tsv"), direction)
    assert found == (pairs if direction == "en-fr" else [pair[::-1] for pair in pairs])


def test_nor_is_it_where_no_language_is_known(save):
    pairs = [("of", "de"), ("in", "en"), *rows("en fr")]
    assert dictionary(save(pairs), None) == pairs


def test_a_header_of_other_languages_is_believed(save):
    with pytest.raises(InputError, match="languages found: de, en"):
        dictionary(save([("de", "en"), ("Baum", "tree"), ("Himmel", "sky")]), "en-fr")


@pytest.mark.parametrize("again", [("\ufeffko", "fr"), ('\ufeff"KO"', '"FR"\r'), ("fr", "ko")])
def test_joined_files_repeat_their_header(save, again):
    later = rows("fr ko" if again[0] == "fr" else "ko fr")[2:]
    assert dictionary(save([("\ufeffko", "fr"), *PAIRS[:2], again, *later])) == PAIRS


@pytest.mark.parametrize("title", ["Read me", "Sheet3"])
def test_a_workbook_has_continuations_and_notes(workbook, title, caplog):
    notes = [("Made by", "the language team"), ("Checked", "last spring")]
    path = workbook({"A": [("ko", "fr"), *PAIRS[:2]], title: notes, "B": PAIRS[2:]})
    assert corpus(path) == dictionary(path) == PAIRS
    assert f"sheet '{title}'" in caplog.text


def test_notes_in_the_script_of_both_languages(workbook):
    pairs, notes = rows("en fr"), [("Owner", "our whole team"), ("Checked", "every week")]
    path = workbook({"A": [("en", "fr"), *pairs[:2]], "B": pairs[2:], "C": notes})
    assert corpus(path) == dictionary(path, "en-fr") == pairs


def test_a_term_list_is_the_column_in_its_script(save, workbook):
    for path in save(rows("id sound ko")), workbook({"A": rows("ko"), "Notes": [["By the team"]]}):
        assert read_term_list(Source(path=path), "ko") == OTHER["ko"]


def test_a_tab_that_displaces_a_word_is_refused(save):
    with pytest.raises(InputError, match="line 5: there are 3 cells"):
        dictionary(save([*PAIRS, ("봄", "", "printemps")]))
    assert dictionary(save([*PAIRS[:3], (*PAIRS[3], "à revoir"), ("봄", "-")])) == PAIRS


def test_a_blank_cell_of_a_multilingual_table_is_no_text(save):
    path = save([("ko", "en", "fr"), ("나무", "tree", " "), ("", "sky", "ciel")])
    assert corpus(path) == [("나무", "tree"), ("sky", "ciel")]
