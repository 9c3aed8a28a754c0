"""Whatever the text, an independent reader gets it back from each format."""

import io

import deepl
import openpyxl
import pandas as pd
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree
from translate.storage.omegat import OmegaTFile
from translate.storage.tbx import tbxfile

from pivotlex.errors import InputError
from pivotlex.export.run import FORMATS
from pivotlex.export.selection import ExportedPair, Selection
from pivotlex.formats.spreadsheet import unguarded
from pivotlex.formats.text import tidy

AWKWARD = ["=1+1", "@a", "-b", "'=c", '"d', "<r>e</r>", "&amp;", "null", "1e5", "{=A1}", "http://f"]
LETTERS = "ab 학é=+-@'\"<>&,;|#\\😀"
texts = st.one_of(st.sampled_from(AWKWARD), st.text(LETTERS, max_size=6).map(tidy).filter(bool))
couples = st.lists(st.tuples(texts, texts), min_size=1, max_size=8, unique=True).map(sorted)


def for_any_pairs(test):
    seeded = settings(derandomize=True, max_examples=25, deadline=None, database=None)
    return seeded(example(sorted(zip(AWKWARD, AWKWARD, strict=True)))(given(couples)(test)))


def written(name: str, pairs: list[tuple[str, str]]) -> bytes:
    rows = [
        ExportedPair(source, target, rank, 1 / rank, source_example=target)
        for rank, (source, target) in enumerate(pairs, 1)
    ]
    return FORMATS[name].write(Selection("ko-fr", "ranked", rows))[0]


@for_any_pairs
def test_xlsx(pairs):
    data = written("xlsx", pairs)
    rows = list(openpyxl.load_workbook(io.BytesIO(data)).active.iter_rows(min_row=2))
    assert [(row[0].value, row[1].value) for row in rows] == pairs
    assert {cell.data_type for row in rows for cell in row} <= {"s", "n"}
    assert data == written("xlsx", pairs)


@for_any_pairs
def test_csv(pairs):
    table = pd.read_csv(io.BytesIO(written("csv", pairs)), dtype=str, keep_default_na=False)
    assert not any(cell.startswith(tuple("=+-@")) for cell in table.to_numpy().ravel())
    assert list(table[["source", "target"]].map(unguarded).itertuples(index=False)) == pairs


@for_any_pairs
def test_tbx(pairs):
    units = tbxfile.parsestring(written("tbx", pairs)).units
    assert [(unit.source, unit.target) for unit in units] == pairs


@for_any_pairs
def test_tbx3(pairs):
    table = pd.read_xml(
        io.BytesIO(written("tbx3", pairs)),
        xpath=".//t:conceptEntry/t:langSec/t:termSec",
        namespaces={"t": "urn:iso:std:iso:30042:ed-2"},
        parser="etree",
        converters={"term": lambda text: f"[{text}]"},
    )
    assert table["term"].tolist() == [f"[{text}]" for pair in pairs for text in pair]


@for_any_pairs
def test_omegat(pairs):
    units = OmegaTFile.parsestring(written("omegat", pairs)).units
    assert [(u.source, u.target) for u in units] == [p for p in pairs if not p[0].startswith("#")]


@for_any_pairs
def test_deepl(pairs):
    assert deepl.convert_tsv_to_dict(written("deepl", pairs).decode()) == dict(reversed(pairs))


@for_any_pairs
def test_muse_and_moses(pairs):
    pairs = [*pairs, ("z", "z")]
    options = {"sep": " ", "header": None, "quoting": 3, "keep_default_na": False}
    muse, moses = (
        pd.read_csv(io.BytesIO(written(name, pairs)), dtype={0: str, 1: str}, **options)
        for name in ("muse", "moses")
    )
    words = [pair for pair in pairs if " " not in "".join(pair)]
    assert list(muse.itertuples(index=False)) == words
    assert list(moses[[1, 0]].itertuples(index=False)) == words
    assert moses.groupby(1)[2].sum().to_numpy() == pytest.approx(1, abs=1e-5)


def test_deepl_limits_count_bytes():
    assert written("deepl", [("가" * 342, "a"), ("b", "é" * 513), ("b", "c")]) == b"b\tc\n"
    with pytest.raises(InputError, match="10 MiB"):
        written("deepl", [(str(number), "a" * 1024) for number in range(10_300)])


@pytest.mark.parametrize("name", ["tbx", "tbx3"])
def test_a_concept_is_one_sense(name):
    evidence = {"pivot_language": "en", "source_example": "배가 떠난다", "target_pos": "NOUN"}
    senses = [("navire", "ship"), ("poire", "pear"), ("bateau", "ship")]
    pairs = [
        ExportedPair("배", t, n, 0.9, pivot=p, **evidence) for n, (t, p) in enumerate(senses, 1)
    ]
    root = etree.fromstring(FORMATS[name].write(Selection("ko-fr", "ranked", pairs))[0])
    ship, pear = root.find(".//{*}body")
    assert [ship.get("id"), pear.get("id")] == ["c1", "c2"]
    assert [section.values() for section in ship] == [["ko"], ["fr"], ["en"]]
    assert [[[part.text for part in term] for term in section] for section in ship][:2] == [
        [["배", "배가 떠난다"]],
        [
            ["navire", "noun", "preferredTerm-admn-sts", "confidence 0.90"],
            ["bateau", "noun", "admittedTerm-admn-sts", "confidence 0.90"],
        ],
    ]
    assert ship[2].findtext(".//{*}term") == "ship"
