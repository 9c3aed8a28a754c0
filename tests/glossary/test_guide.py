"""The guide's commands as they are printed, with a review between its two builds."""

import csv
import re
import shlex
from pathlib import Path

import openpyxl
import pytest
from translate.storage.omegat import OmegaTFile

from pivotlex.lexicon.evidence import read_entries
from pivotlex.settings.locations import BUNDLE

QUICK = ["--method", "triangulation", "--set", "tagging={backends: {fr: plain}, teach: false}"]


def blocks(page: str, language: str) -> list[str]:
    text = (BUNDLE / "docs" / page).read_text("utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def review(path: Path) -> None:
    book = openpyxl.load_workbook(path)
    for source, target, _, reject, correction, *_ in book.active.iter_rows():
        if (source.value, target.value) == ("바다", "mer"):
            correction.value = "océan"
        elif (source.value, target.value) == ("배", "navire"):
            reject.value = "x"
    book.active.append(["우주", "espace", "yes"])
    book.save(path)


@pytest.fixture(scope="module")
def printed(project, pivotlex) -> list[str]:
    """What each command printed; last, what the second build printed when it was repeated."""
    commands = [shlex.split(block)[1:] for block in blocks("glossary-guide.md", "sh")]
    outputs = []
    for arguments in [*commands, commands[3]]:
        outputs.append(pivotlex(*arguments, *(QUICK if arguments[0] == "build" else [])).stdout)
        if arguments[-1] == "review.xlsx":
            review(project / "review.xlsx")
    return outputs


def test_the_glossary_has_the_translations_and_the_review(project, printed):
    units = OmegaTFile.parsestring((project / "pivotlex.utf8").read_bytes()).units
    pairs = {(unit.source, unit.target) for unit in units}
    assert {("학교", "école"), ("바다", "océan"), ("우주", "espace")} <= pairs
    (lexicon,) = (project / "glossary/lexicons/ko-fr").iterdir()
    everything = set(read_entries(lexicon)[["source", "target"]].itertuples(index=False))
    assert not {("바다", "mer"), ("배", "navire")} & everything
    assert "école" in printed[1]


def test_a_build_ends_with_a_summary_even_with_nothing_to_do(project, printed):
    assert re.match(r"ko-fr: \d+ entries by", printed[0])
    assert f"Warning: {project / 'french.tmx'}: most of its" in printed[0]
    paths = re.findall(r": (glossary/.*)", printed[0])
    assert [(project / path).is_file() for path in paths] == [True] * 4
    assert printed[-1] == printed[3]


def test_the_term_list_is_translated_rare_terms_included(project, printed):
    def rows(name: str) -> list[list[str]]:
        text = (project / "glossary/term-lists/ko-fr" / name).read_text("utf-8-sig")
        return list(csv.reader(text.splitlines()))[1:]

    found = {tuple(row[:3]) for row in rows("translated.csv")}
    assert {("등대", "등대", "phare"), ("학교도", "학교", "école")} <= found
    assert {term for term, *_ in found} == {"등대", "푸른 하늘", "신용카드", "학교도"}
    assert rows("untranslated.csv") == [["우주선", "unseen"], ["우주 비행사", "unseen"]]


def test_the_python_example_runs(project, printed, monkeypatch, capsys):
    monkeypatch.chdir(project)
    exec(*blocks("lookup.md", "python"))
    first, *_, last = capsys.readouterr().out.splitlines()
    assert "école" in first
    assert last.startswith("('학교'")
