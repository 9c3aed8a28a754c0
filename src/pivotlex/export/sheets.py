"""Sheets for people: the review sheet, the blind sample and translated term lists."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pivotlex.evaluation.sample import draw_sample
from pivotlex.export.domain import MEASURES
from pivotlex.export.selection import ExportedPair, Selection
from pivotlex.formats.spreadsheet import csv_bytes, xlsx_bytes
from pivotlex.lexicon.marks import MARK_COLUMNS
from pivotlex.lookup.index import TARGETS, Index
from pivotlex.settings.codes import parse_direction
from pivotlex.settings.languages import spellings

_MARKED = {"source": 24, "target": 28} | dict(zip(MARK_COLUMNS, (10, 10, 24), strict=True))
_EVIDENCE = {"score": 9, "rank": 8, "pivots": 28, "source_pos": 13, "target_pos": 13}
_EVIDENCE |= {name: 50 for name in ExportedPair._fields if "example" in name}
_EVIDENCE |= dict.fromkeys((*MEASURES, "origin", "count"), 13)
_REVIEW = _MARKED | _EVIDENCE | {"direction": 12}
_Cells = list[str | float]


def write_xlsx(selection: Selection) -> tuple[bytes, int]:
    sheets = {"Review": list(_rows(selection))}
    if earlier := list(_earlier_rows(selection)):
        sheets["Earlier reviews"] = earlier
    # A column without width is hidden: comparable text, say, has no pivots and no translations.
    unused = (name for name in _EVIDENCE if all(getattr(p, name) == "" for p in selection.pairs))
    return xlsx_bytes(_REVIEW | dict.fromkeys(unused, 0), sheets), len(selection.pairs)


def write_csv(selection: Selection) -> tuple[bytes, int]:
    return csv_bytes(_REVIEW, [*_rows(selection), *_earlier_rows(selection)]), len(selection.pairs)


def _rows(selection: Selection) -> Iterator[_Cells]:
    for pair in selection.pairs:
        marks = ("yes" if pair.reviewed else "", "", "")
        evidence = (getattr(pair, name) for name in _EVIDENCE)
        yield [pair.source, pair.target, *marks, *evidence, selection.direction]


def _earlier_rows(selection: Selection) -> Iterator[_Cells]:
    """The marks that the exported pairs lack, so that the newest export holds them all."""
    own, other = spellings(parse_direction(selection.direction))
    shown = {(own.key(pair.source), other.key(pair.target)) for pair in selection.pairs}
    for source, target, is_right in selection.marks:
        if (own.key(source), other.key(target)) not in shown:
            marks = ("yes", "", "") if is_right else ("", "yes", "")
            yield [source, target, *marks, *[""] * len(_EVIDENCE), selection.direction]


def write_sample(selection: Selection, size: int, as_csv: bool) -> tuple[bytes, int]:
    """Shuffled and without scores or ranks, so that the review is blind."""
    drawn = draw_sample([(pair.source, pair.target, pair.score) for pair in selection.pairs], size)
    rows = [
        [source, target, "", "", "", selection.direction, code] for source, target, code in drawn
    ]
    widths = _MARKED | {"direction": 12, "code": 20}
    return csv_bytes(widths, rows) if as_csv else xlsx_bytes(widths, {"Sample": rows}), len(rows)


def write_term_lists(
    index: Index, terms: Sequence[str], translated: Path, untranslated: Path
) -> None:
    """The user's terms as they were typed, with their translations or why they have none."""
    answers = [index.look_up(term, TARGETS, strict=True) for term in terms]
    found: list[_Cells] = [
        [answer.word, headword.text, each.target, each.rank, each.score]
        for answer in answers
        for headword in answer.headwords
        for each in headword.translations
    ]
    # Every occurrence of a listed term was searched for, so `no term` means `unseen` here.
    missing = [[a.word, a.reason.replace("no term", "unseen")] for a in answers if a.reason]
    translated.write_bytes(csv_bytes(["term", "source", "target", "rank", "score"], found))
    untranslated.write_bytes(csv_bytes(["term", "reason"], missing))
