import unicodedata
from pathlib import Path

import pandas as pd
import pytest

from pivotlex.errors import InputError
from pivotlex.lexicon.review import apply_review
from pivotlex.lexicon.stored_review import read_review
from pivotlex.lexicon.table import Lexicon
from pivotlex.settings.study import read_study

HEADER = "source,target,accept,reject,correction,direction\n"
ROWS = """배,poire,x,,,ko-fr
배,navire,,x,,ko-fr
바다,mer,,,océan,ko-fr
'-님,m.,x,,,
집,toit,,,,ko-fr
"""
MARKS = [
    ("-님", "m.", True),
    ("바다", "mer", False),
    ("바다", "océan", True),
    ("배", "navire", False),
    ("배", "poire", True),
]


def marks_of(tmp_path, *sheets: str, encoding="utf-8", directions=("ko-fr",)):
    paths = [tmp_path / f"{number}.csv" for number in range(len(sheets))]
    for path, text in zip(paths, sheets, strict=True):
        path.write_bytes(text.encode(encoding))
    return read_review(read_study({"directions": directions, "reviewed": paths}), Path("nowhere"))[
        "ko-fr"
    ]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROWS,
        HEADER + "".join(reversed(ROWS.splitlines(keepends=True))),
        "My review\n\n" + (HEADER.title() + ROWS).replace(",", ";").replace("\n", "\r\n"),
        "".join(f"note,{line}\n" for line in (HEADER + ROWS).splitlines()),
        unicodedata.normalize("NFD", HEADER + ROWS),
        HEADER + ROWS.replace(",,x,", ",no,,"),
        HEADER + ROWS.replace("toit,,", "toit,FALSE,FALSE"),
        HEADER + ROWS.replace("poire,x", "poire,yes"),
        HEADER + ROWS.replace("poire,x,,", "poire,x,-,-"),
        HEADER.replace("reject", "Rejected?") + ROWS,
        HEADER + ROWS + "\ufeffsource,target,reject,accept,correction,direction\n배,poire,,x,,\n",
        *(HEADER + ROWS.replace(",x,", f",{mark},") for mark in ("Yes ", "O", "✔️", "1", "TRUE")),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_sheet_as_people_save_it(tmp_path, text, encoding):
    assert marks_of(tmp_path, text, encoding=encoding, directions=["ko-es", "ko-fr"]) == MARKS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "배,poire,maybe,,,", "line 2: 'maybe' under `accept`"),
        (HEADER + "배,poire,x,x,,", "line 2: .* both accepted and rejected"),
        (HEADER + "배,poire,,x,,\n배,navire,,,poire,", "line 3: .* both .*line 2"),
        (HEADER + "배,poire,O,,,\n배,navire,X,,,", "line 3: .* yes or no"),
        (HEADER + ",poire,x,,,", "line 2: .* empty"),
        (HEADER + "poire,배,x,,,fr-ko", "line 2: the `direction` is fr-ko"),
        (HEADER + "배,poire,,,,", "has no mark"),
        (HEADER + "배,poire,,,??,", "line 2: .* encoding"),
        (HEADER + "??,poire,x,,,", "line 2: .* encoding"),
        ("source,target,accept,accept\n배,poire,x,", "line 1: two columns"),
        (ROWS, "keep the header row"),
    ],
)
def test_an_unclear_sheet_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        marks_of(tmp_path, text)


def test_later_sheets_and_explicit_marks_win(tmp_path):
    first = HEADER + '파리,paris,,x,Paris,\n배,poire,x,,,\n집,toit,x,,"maison | logis\ntoit",'
    result = marks_of(tmp_path, first, HEADER + "배,poire,,x,,")
    assert [(target, is_right) for _, target, is_right in result] == [
        ("poire", False), ("logis", True), ("maison", True), ("toit", True), ("Paris", True),
    ]  # fmt: skip


def test_accepted_pairs_come_first_and_rejected_ones_go(tmp_path):
    rows = [
        ("바다", "mer", 1, 0.9, 5),
        ("배", "Navire", 1, 7.0, 6),
        ("배", "ventre", 2, 3.0, 7),
        ("배", "fois", 3, 2.0, 8),
        ("배", "poire", 4, 0.1, 9),
        ("집", "toit", 1, 0.2, 10),
    ]
    lexicon = Lexicon(pd.DataFrame(rows, columns=["source", "target", "rank", "score", "count"]))
    apply_review(lexicon, MARKS, ("ko", "fr"), top_k=2).write(tmp_path / "out.tsv")
    assert (tmp_path / "out.tsv").read_text("utf-8").replace("\t", ",").splitlines() == [
        "source,target,rank,score,count,reviewed",
        "-님,m.,1,1,,yes",
        "바다,océan,1,1,,yes",
        "배,poire,1,7,9,yes",
        "배,ventre,2,3,7,",
        "집,toit,1,0.2,10,",
    ]
    assert apply_review(lexicon, [], ("ko", "fr"), top_k=2) is lexicon
    assert apply_review(lexicon, [("x", "y", False)], ("ko", "fr"), 9).entries[
        "target"
    ].size == len(rows)


def test_a_mark_finds_a_german_noun_without_its_capital_but_keeps_two_words_apart():
    rows = [("Datei", "file", 1, 0.9), ("Essen", "eat", 1, 0.9), ("essen", "eat", 1, 0.9)]
    lexicon = Lexicon(pd.DataFrame(rows, columns=["source", "target", "rank", "score"]))
    marks = [("Essen", "eat", False), ("datei", "file", True)]
    entries = apply_review(lexicon, marks, ("de", "en"), 5).entries
    assert entries[["source", "reviewed"]].to_numpy().tolist() == [["Datei", "yes"], ["essen", ""]]


def test_two_spellings_of_one_pair_cannot_have_opposite_marks():
    entries = pd.DataFrame(
        [("Birne", "poire", 1, 0.9)], columns=["source", "target", "rank", "score"]
    )
    marks = [("Birne", "poire", True), ("birne", "poire", False)]
    with pytest.raises(InputError, match="Birne → poire is accepted and birne → poire is rejected"):
        apply_review(Lexicon(entries), marks, ("de", "fr"), 20)
