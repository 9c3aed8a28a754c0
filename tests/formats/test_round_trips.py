"""Whatever text another library writes, the readers get back."""

import csv
import io
import re
import unicodedata

import polib
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from lxml.builder import E

from pivotlex.corpus.filters import tidy_column
from pivotlex.errors import InputError
from pivotlex.formats import files
from pivotlex.formats.conllu import read_conllu
from pivotlex.formats.files import InputFile
from pivotlex.formats.gettext import read_catalogues
from pivotlex.formats.messages import plain_message
from pivotlex.formats.readers import reader_for
from pivotlex.formats.text import POSSIBLY_UNTIDY, tidy
from pivotlex.settings.corpora import Source

seeded = settings(max_examples=30, derandomize=True, deadline=None, database=None)
texts = st.text(" \"',;|<>&=\\#\n\r\t\xa0\u2028\u200b\u0301abcé한글中яب😀", max_size=12)
pairs = st.lists(st.tuples(texts.map("가{}".format), texts.map("{}z".format)), min_size=1)


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def write(name, content, **options):
        (folder / name).write_bytes(content)
        return InputFile(name, folder / name, Source(path=name, **options))

    return write


def delimited(delimiter):
    def write(rows):
        text = io.StringIO()
        if delimiter == "\t":
            rows = [[cell.replace("\t", " ") for cell in row] for row in rows]
        csv.writer(text, delimiter=delimiter).writerows([("ko", "en"), *rows])
        return text.getvalue().encode()

    return write


def xlsx(rows):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True, "strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([("ko", "en"), *rows]):
            sheet.write_row(number, 0, row)
    return data.getvalue()


def xml(root, unit):
    return lambda rows: etree.tostring(root(*(unit(*row) for row in rows)), encoding="utf-8")


WRITERS = {
    "c.tsv": delimited("\t"),
    "comma.csv": delimited(","),
    "semicolon.csv": delimited(";"),
    "c.xlsx": xlsx,
    "c.tmx": xml(E.tmx, lambda k, e: E.tu(E.tuv(E.seg(k), lang="ko"), E.tuv(E.seg(e), lang="en"))),
    "c.xlf": xml(
        lambda *units: E.xliff(*units, srcLang="ko", trgLang="en"),
        lambda k, e: E.unit(E.segment(E.source(k), E.target(e))),
    ),
    "c.tbx": xml(
        E.martif,
        lambda k, e: E.termEntry(E.langSet(E.term(k), lang="ko"), E.langSet(E.term(e), lang="en")),
    ),
}


@pytest.mark.parametrize("name", WRITERS)
@seeded
@given(rows=pairs)
def test_pairs_come_back(name, save, rows):
    file = save(name, WRITERS[name](rows))
    units = reader_for(file, is_alone=True)(file)
    assert [[tidy(text) for _, text in unit.texts] for unit in units] == [
        [tidy(text) for text in row] for row in rows
    ]


@pytest.mark.parametrize("name", ["ko.po", "ko.mo"])
@seeded
@given(message=texts.map("a{}".format), translation=texts.map("가{}".format))
def test_messages_come_back(name, save, message, translation):
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.append(polib.POEntry(msgid=message, msgstr=translation))
    content = catalogue.to_binary() if name == "ko.mo" else str(catalogue).encode()
    (unit,) = read_catalogues([save(name, content)], "en", None)
    expected = [tidy(plain_message(text)) for text in (message, translation)]
    assert [tidy(text) for _, text in unit.texts] == expected


@seeded
@given(st.lists(st.tuples(st.text("ab한#é_", min_size=1), st.booleans()), min_size=1))
def test_tokens_lie_at_their_offsets(save, words):
    lines = (
        "\t".join([str(number), form, *"_______", "_" if is_spaced else "SpaceAfter=No"])
        for number, (form, is_spaced) in enumerate(words, 1)
    )
    ((text, tokens),) = read_conllu(save("c.conllu", "\n".join(lines).encode()))
    assert [text[t.start : t.start + len(t.form)] for t in tokens] == [form for form, _ in words]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@seeded
@given(lines=st.lists(texts.map(lambda text: text.replace("\n", ""))))
def test_lines_split_on_lf_alone(encoding, save, lines):
    content = "".join(f"{line}\n" for line in lines).encode(encoding)
    assert list(save("c.ko", content).lines()) == lines


def test_a_late_bad_byte_is_placed(save, monkeypatch):
    monkeypatch.setattr(files, "_SAMPLE_BYTES", 100)
    with pytest.raises(InputError, match=r"c\.ko, line 51: .*`encoding`"):
        list(save("c.ko", "한 줄\n".encode() * 50 + b"\xff\n").lines())


@seeded
@given(st.lists(texts | st.text()))
def test_a_column_is_tidied_like_its_cells(cells):
    tidied = tidy_column(cells).to_pylist()
    assert tidied == [tidy(cell) for cell in cells] == [tidy(cell) for cell in tidied]
    assert all(unicodedata.category(character) != "Cc" for character in "".join(tidied))


def test_no_character_that_skips_tidying_needs_it():
    skipping = re.sub(POSSIBLY_UNTIDY, "", "".join(map(chr, range(33, 0x10000))))
    assert tidy(skipping) == skipping


def test_a_stated_encoding_is_followed(save):
    xml = '<?xml version="1.0" encoding="ISO-8859-2"?><a>żółć</a>'
    assert list(save("c.xml", xml.encode("iso-8859-2")).lines()) == [xml]
