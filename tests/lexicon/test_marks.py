"""No mark is guessed at, and no rejected pair is read as a translation."""

import openpyxl
import pytest

from pivotlex.errors import InputError
from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.lexicon.marks import read_marks
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source

HEADER = "source,target,accept,reject,correction,score"


@pytest.fixture
def sheet(tmp_path):
    def write(*marks):
        targets = ("poire", "navire", "ventre")
        rows = [f"배,{target},{cells}" for target, cells in zip(targets, marks, strict=False)]
        (tmp_path / "review.csv").write_text("\n".join([HEADER, *rows]), "utf-8")
        return tmp_path / "review.csv"

    return write


@pytest.mark.parametrize(
    ("marks", "named"),
    [
        (("○", "X", ",x"), "'X' under `accept`"),
        (("✓", "x"), "'x' under `accept`"),
        (("Y", "X"), "'X' under `accept`"),
        (("", "❌"), "'❌' under `accept`"),
        ((",O", ",X"), "'X' under `reject`"),
        (("+", "-"), "'-' under `accept`"),
        (("1", "0"), "'0' under `accept`"),
        (("TRUE", "FALSE", ""), "'FALSE' under `accept`"),
        (("yes", ",no"), "'no' under `reject`"),
        (("yes", ",ok"), "'ok' under `reject`"),
        *(
            (("yes", f",,{word}"), f"'{word}' under `correction`")
            for word in ("OK", "-", "X", "✓", "wrong", "n/a", "네")
        ),
        (("yes", "yes,,ok"), "'ok' under `correction`"),
    ],
)
def test_an_ambiguous_mark_is_named(sheet, marks, named):
    with pytest.raises(InputError, match=f"line 3: {named} could .* yes or no.* Write `yes`"):
        read_marks(Source(path=sheet(*marks)))


@pytest.mark.parametrize(
    "marks",
    [
        ("x", ",x", ""),
        ("X", ",X", ""),
        ("O", ",X", ""),
        ("1,0", "0,1", "0,0"),
        ("TRUE,FALSE", "FALSE,TRUE", "FALSE,FALSE"),
        ("yes,no", "no,yes", ""),
        ("x,,,1.0", ",✓", ""),
    ],
)
def test_clear_marks(sheet, marks):
    assert [row.verdict for row in read_marks(Source(path=sheet(*marks)))] == [True, False, None]


def test_an_exported_cross_stays_a_tick(sheet):
    assert [row.verdict for row in read_marks(Source(path=sheet("x,,,1.0", "O")))] == [True, True]


def test_marks_on_a_sheet_without_a_header_are_not_lost(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(HEADER.split(","))
    book.active.append(["배", "poire", "x"])
    book.create_sheet("More").append(["배", "navire", "", "x"])
    book.save(tmp_path / "review.xlsx")
    with pytest.raises(InputError, match="'More' has marks, but no header"):
        read_marks(Source(path=tmp_path / "review.xlsx"))


def test_a_sheet_read_as_a_dictionary_lacks_its_rejected_pairs(sheet):
    path = sheet("yes", ",yes", ",,bateau")
    assert read_dictionary(path, Direction("ko", "fr")) == [("배", "poire")]
    assert read_lexicon(path).entries["target"].tolist() == ["poire"]
