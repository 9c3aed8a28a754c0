"""A fast tagger that learns from a slow one.

The teacher tags a sample that covers the vocabulary. Each form may then take any reading that
the teacher gave it, and an averaged perceptron chooses among them from the neighbouring words.
"""

from bisect import bisect_right
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.progress import progress
from pivotlex.tagging.perceptron import choose_readings
from pivotlex.tagging.pieces import Pieces, expand
from pivotlex.tagging.sample import choose_sample
from pivotlex.tagging.text import Analysis, TaggedText, Tagger, analysis_table

Reading = tuple[Analysis, ...]  # the teacher may see several words in one piece
_PASSAGE_TOKENS = 100


@dataclass
class _Passage:
    """Spans joined into one line, since a teacher pays for every line that it starts."""

    text: str
    starts: list[int]
    positions: list[int]


def tag_as_student(pieces: Pieces, teacher: Tagger, sample_tokens: int, label: str) -> TaggedText:
    spans, trusted = choose_sample(pieces, sample_tokens)
    passages = _passages(pieces, spans)
    readings: dict[tuple[int, Reading], int] = {}
    taught = np.full(len(pieces.tokens), -1, np.int32)
    tagged = teacher(passage.text for passage in passages)
    for passage, tokens in zip(passages, progress(tagged, label, len(passages)), strict=True):
        found: list[list[Analysis]] = [[] for _ in passage.starts]
        for start, analysis in tokens:
            found[bisect_right(passage.starts, start) - 1].append(analysis)
        for position, analyses in zip(passage.positions, found, strict=True):
            if trusted[position]:
                form = int(pieces.tokens[position])
                reading = _fit(analyses, pieces.forms[form])
                taught[position] = readings.setdefault((form, reading), len(readings))

    forms = np.array([form for form, _ in readings], np.int32)
    tags, _ = pd.factorize(np.array([" ".join(a.tag for a in r) for _, r in readings], object))
    chosen = choose_readings(pieces, taught, forms, tags)

    rows: dict[Analysis, int] = {}
    parts = np.array([rows.setdefault(a, len(rows)) for _, r in readings for a in r], np.int32)
    bounds = np.cumsum([0, *(len(reading) for _, reading in readings)])
    indices, spaced, offsets = expand(chosen, bounds, pieces.spaced, pieces.offsets)
    return TaggedText(analysis_table(rows), parts[indices], spaced, offsets)


def _fit(analyses: list[Analysis], form: str) -> Reading:
    """Keeps the piece's own spelling where the teacher's token ran past it."""
    if not analyses:
        return (Analysis(form, form, "X"),)
    if len(analyses) == 1 and analyses[0].form != form:
        lemma = form if analyses[0].lemma == analyses[0].form else analyses[0].lemma
        return (analyses[0]._replace(form=form, lemma=lemma),)
    return tuple(analyses)


def _passages(pieces: Pieces, spans: Array) -> list[_Passage]:
    passages: list[_Passage] = []
    for left, right in spans.tolist():
        if not passages or len(passages[-1].starts) >= _PASSAGE_TOKENS:
            passages.append(_Passage("", [], []))
        passage = passages[-1]
        for position in range(left, right):
            if passage.text and (position == left or pieces.spaced[position]):
                passage.text += " "
            passage.starts.append(len(passage.text))
            passage.positions.append(position)
            passage.text += pieces.forms[pieces.tokens[position]]
    return passages
