"""Termhood in exports and on the page; and builds from comparable text or from dictionaries."""

import openpyxl
import pandas as pd
import pytest
from typer import Exit

from pivotlex.cli.lookup import lookup
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.corpus.monolingual import clean_text
from pivotlex.errors import InputError
from pivotlex.export.run import export
from pivotlex.lookup.index import Index
from pivotlex.lookup.indexing import IndexContents, write_index
from pivotlex.report.page import write_page
from pivotlex.settings.corpora import Cleaning, TextSource
from pivotlex.settings.languages import language
from pivotlex.settings.spelling import Spelling
from pivotlex.settings.stages import Tagging, TermIdentification
from pivotlex.tagging.tag import tag_segments
from pivotlex.terms.units import find_units, read_units, save_listed_units
from pivotlex.terms.vocabulary import merge_units


def sources(folder, **options):
    done = export(folder, "csv", **options)
    rows = pd.read_csv(done.path)[: done.pairs]  # Earlier marks follow.
    return list(dict.fromkeys(rows["source"])), done.unmeasured


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (["img", "바다", "배", "신용 카드", "의자", "학교"], 0)),
        ({"sort": "termhood"}, (["신용 카드", "배", "학교", "의자", "바다", "img"], 1)),
        ({"min_termhood": 0}, (["배", "신용 카드", "학교"], 1)),
        ({"min_termhood": 0, "min_consensus": 0, "sort": "termhood"}, (["신용 카드", "학교"], 1)),
    ],
)
def test_sorting_and_cutting_by_termhood(indexed, options, expected):
    assert sources(indexed, **options) == expected


def test_a_sources_translations_stay_together_with_its_termhood(indexed, pivotlex, tmp_path):
    path = tmp_path / "domain.xlsx"
    printed = pivotlex(
        "export", indexed, "--sort=termhood", "--min-termhood=1.5", "-o", path
    ).stdout
    rows = pd.read_excel(path)[["rank", "termhood", "consensus"]].to_numpy().tolist()
    assert rows == [[1, 5, 1], [1, 2, 0], [2, 2, 0], [3, 2, 0]]
    assert "no termhood" in printed


def test_a_cut_that_leaves_nothing_says_so(indexed):
    with pytest.raises(InputError, match="lower --min-consensus"):
        export(indexed, min_consensus=9)


def index(folder, sides):
    """A Yoruba word with one translation, and no evidence."""
    for part in ("lexicons/yo-so", "index"):
        (folder / part).mkdir(parents=True)
    lexicon, vocabulary = folder / "lexicons/yo-so/context.tsv", folder / "vocabulary.parquet"
    lexicon.write_text("source\ttarget\trank\tscore\nomi\tbiyo\t1\t0.5\n")
    merge_units([read_units(folder)], language("yo")).to_parquet(vocabulary)
    about = {"direction": "yo-so", "method": "context", "min_count": 2, "marks": []}
    contents = IndexContents(sides=sides, vocabulary=str(vocabulary), **about)
    write_index(lexicon, contents, folder / "index/yo-so.sqlite")
    with Index.of(folder) as opened:
        write_page(opened, [], folder / "page.html")
    return (folder / "page.html").read_text("utf-8")


def test_comparable_text_has_examples_without_translations(tmp_path, capsys):
    (tmp_path / "text.yo").write_text("omi tutu\nomi gbona pupo\n")
    clean_text([TextSource(path=tmp_path / "text.yo")], "yo", Cleaning(), tmp_path)
    text = tag_segments(tmp_path / SEGMENTS, "yo", Tagging())
    text.save(tmp_path)
    find_units(text, language("yo"), TermIdentification()).save(tmp_path)
    side = dict.fromkeys(("bitext", "tagged", "units", "other_units"), str(tmp_path))
    assert "Lines kept" in index(tmp_path, [side | {"language": "yo", "other_language": "yo"}])
    lookup(tmp_path, ["omi"])
    assert capsys.readouterr().out == "omi (seen 2×)\n\n    biyo  0.50\n      yo: omi gbona pupo\n"
    sheet = openpyxl.load_workbook(export(tmp_path).path).active
    narrow = [each for each in sheet.column_dimensions.values() if not each.width]
    hidden = {cell.value for each in narrow for cell in sheet[1][each.min - 1 : each.max]}
    assert {"pivots", "source_example_translation"} <= hidden
    assert "source_example" not in hidden


def test_dictionaries_alone_have_no_corpora_to_speak_of(tmp_path, capsys):
    save_listed_units(["omi", "ina"], Spelling(), tmp_path)
    assert "Corpora" not in index(tmp_path, [])
    lookup(tmp_path, ["omi"])
    assert capsys.readouterr().out == "omi\n\n    biyo  0.50\n"
    with pytest.raises(Exit):
        lookup(tmp_path, ["ina"])
    assert "a word list has it" in capsys.readouterr().out
    with pytest.raises(InputError, match="this build has none"):
        export(tmp_path, min_termhood=0)
