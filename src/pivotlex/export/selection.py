"""The pairs to export, with their evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import pandas as pd

from pivotlex.errors import InputError
from pivotlex.export.domain import MEASURES, Domain
from pivotlex.formats.text import tidy
from pivotlex.lexicon.confidence import is_calibrated
from pivotlex.lexicon.evidence import read_entries
from pivotlex.lexicon.origins import origin_note
from pivotlex.lexicon.review import KEYS, Mark, match_marks, merge_marks
from pivotlex.lexicon.stored_review import STORED_REVIEW, stored_rows
from pivotlex.lookup.index import Index
from pivotlex.settings.codes import parse_direction
from pivotlex.settings.languages import spellings

Kind = Literal["words", "terms", "listed"]

_EXAMPLES = """
    SELECT source, target, pivot_language, own.text AS source_example,
        own.other_text AS source_example_translation, other.text AS target_example,
        other.other_text AS target_example_translation
    FROM entries LEFT JOIN examples AS own ON own.number = entries.source_example
        LEFT JOIN examples AS other ON other.number = entries.target_example
    WHERE rank <= ?
"""


class ExportedPair(NamedTuple):
    source: str
    target: str
    rank: int
    score: float
    source_pos: str = ""
    target_pos: str = ""
    pivots: str = ""
    pivot: str = ""
    reviewed: str = ""
    origin: str = ""
    count: int | str = ""  # type: ignore[assignment]
    termhood: float | str = ""
    consensus: float | str = ""
    """The source's; empty if unknown."""
    pivot_language: str = ""
    source_example: str = ""
    source_example_translation: str = ""
    target_example: str = ""
    target_example_translation: str = ""


@dataclass(frozen=True)
class Selection:
    direction: str
    method: str
    pairs: Sequence[ExportedPair]
    """A source's pairs are together, by rank."""
    marks: Sequence[Mark] = ()
    unmeasured: int = 0
    """Sources that were left out, or put last, because their termhood is unknown."""

    def remark(self, pair: ExportedPair) -> str:
        if pair.reviewed:
            return "reviewed"
        rating = f"{'confidence' if is_calibrated(self.method) else 'score'} {pair.score:.2f}"
        return ", ".join(filter(None, [rating, origin_note(pair.origin, int(pair.count or 0))]))


def select(
    folder: Path,
    index: Index,
    method: str,
    min_score: float,
    top_k: int | None,
    only: Kind | None,
    domain: Domain,
) -> Selection:
    direction = index.about["direction"]
    lexicons = {path.stem: path for path in Path(folder, "lexicons", direction).glob("*.tsv")}
    if method not in lexicons:
        have = ", ".join(sorted(lexicons)) or "none"
        raise InputError(f"{folder} has no {direction} lexicon by {method}: it has {have}")
    marks = [(a, b, bool(is_right)) for a, b, is_right in index.rows("SELECT * FROM judged")]
    if (folder / STORED_REVIEW).exists():  # The user may have edited it since the build.
        marks = merge_marks([stored_rows(folder).get(direction, [])], direction)
    entries = _as_reviewed(read_entries(lexicons[method], top_k), marks, direction)
    entries = entries[(entries["score"] >= min_score) | (entries["reviewed"] != "")]
    if only:
        flag = "is_wanted" if only == "listed" else "is_term"
        flagged = [text for (text,) in index.rows(f"SELECT text FROM words WHERE {flag}")]
        is_flagged = entries["source"].isin(flagged)
        if only != "listed":  # Another method may have terms that the indexed one lacks.
            is_flagged |= entries["source"].str.contains(" ")
        entries = entries[is_flagged != (only == "words")]
    if entries.empty:
        raise InputError(
            f"no {only or 'entries'} of {lexicons[method]} score {min_score:g} or more: "
            f"lower --min-confidence{', or leave out --only' if only else ''}"
        )
    entries, unmeasured = domain.pick(entries, index)
    rows = index.rows(_EXAMPLES, int(entries["rank"].max()))
    columns = ExportedPair._fields[ExportedPair._fields.index("pivot_language") :]
    examples = pd.DataFrame(rows, columns=["source", "target", *columns], dtype="str")
    entries = entries.merge(examples, "left", ["source", "target"])
    entries = entries.astype(dict.fromkeys((*MEASURES, "count"), object)).fillna("")
    entries["count"] = entries["count"].mask(entries["count"] == 0, "")
    # A lexicon that was edited by hand may hold characters that XML and DeepL refuse.
    entries = entries.assign(**{end: entries[end].map(tidy) for end in ("source", "target")})
    pairs = list(map(ExportedPair, *(entries[name].tolist() for name in ExportedPair._fields)))
    return Selection(direction, method, pairs, marks, unmeasured)


def _as_reviewed(entries: pd.DataFrame, marks: Sequence[Mark], direction: str) -> pd.DataFrame:
    """Applies the marks again, since the lexicon may be older than the review."""
    if not marks:
        return entries
    touched, marked = match_marks(entries, marks, spellings(parse_direction(direction)))
    verdicts = touched.join(marked.set_index(KEYS)["is_right"], KEYS)["is_right"]
    found = verdicts.astype(object).reindex(entries.index)
    return entries.assign(reviewed=found.eq(True).map({True: "yes", False: ""}))[found.ne(False)]
