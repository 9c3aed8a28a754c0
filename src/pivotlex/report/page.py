"""One self-contained HTML page for browsing a lexicon."""

import base64
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from pivotlex.lexicon.confidence import LEVELS, is_calibrated
from pivotlex.lexicon.origins import origin_note
from pivotlex.lookup.index import Index

# These keep the page of a large corpus to some tens of megabytes.
MOST_HEADWORDS, _MOST_EXAMPLES = 100_000, 40_000
_TARGETS, _LEAST_SHARE = 5, 0.2  # a further translation is shown if it nears the best one's score

_ENTRIES = """
    SELECT target, round(score, 5), pivot, reviewed != '', source_example, target_example,
        {origin}
    FROM entries WHERE source = ? AND rank <= ? AND (rank = 1 OR score >= ?) ORDER BY rank
"""
_HEADWORDS = """
    SELECT text, pos, frequency, is_term, key, score FROM words JOIN entries ON source = text
    WHERE missing = '' AND rank = 1 ORDER BY reviewed DESC, frequency DESC, key LIMIT ?
"""


def write_page(
    index: Index,
    figures: Sequence[Path],
    path: Path,
    warnings: Sequence[str] = (),
    folders: Sequence[str] = (),
) -> None:
    """Users share the page, so these `folders` are removed from the paths in its warnings."""
    for folder in sorted(folders, key=len, reverse=True):
        warnings = [text.replace(folder, "") for text in warnings]
    templates = Environment(loader=PackageLoader("pivotlex.report"), autoescape=True)
    termhood = {key: value for key, value, _ in index.termhood() if value is not None}
    data = json.dumps(_data(index, termhood), ensure_ascii=False, separators=(",", ":"))
    page = templates.get_template("page.html").render(
        about=index.about,
        warnings=warnings,
        languages=index.about["direction"].split("-"),
        total=sum(index.about["levels"].values()),
        most=MOST_HEADWORDS,
        levels=LEVELS,
        has_termhood=bool(termhood),
        is_calibrated=is_calibrated(index.about["method"]),
        figures={figure.stem: base64.b64encode(figure.read_bytes()).decode() for figure in figures},
        # Without this character, no text can end the script element that holds it.
        data=data.replace("<", "\\u003c"),
    )
    path.write_text(page, encoding="utf-8")


def _data(index: Index, termhood: dict[str, float]) -> dict[str, Any]:
    """The commonest headwords come first. Every best translation gets examples before others do."""
    headwords: list[list[Any]] = [
        [*word, termhood.get(key), _translations(index, word[0], best)]
        for *word, key, best in index.rows(_HEADWORDS, MOST_HEADWORDS)
    ]
    rows = (row for part in (slice(1), slice(1, None)) for h in headwords for row in h[-1][part])
    numbers = list(dict.fromkeys(number for row in rows for number in row[-2:]))[:_MOST_EXAMPLES]
    query = "SELECT * FROM examples WHERE number IN (SELECT value FROM json_each(?))"
    examples = {number: rest for number, *rest in index.rows(query, json.dumps(numbers))}
    return {"headwords": headwords, "examples": examples}


def _translations(index: Index, source: str, best: float) -> list[list[Any]]:
    query = _ENTRIES.format(origin=index.origin_columns)
    rows = index.rows(query, source, _TARGETS, best * _LEAST_SHARE)
    return [[origin_note(origin, count), *row] for *row, origin, count in rows]
