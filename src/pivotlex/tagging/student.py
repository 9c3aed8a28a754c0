"""A fast tagger that learns from a slow one.

The teacher tags a sample that covers the vocabulary. Each form may then take any reading that
the teacher gave it, and an averaged perceptron chooses among them from the neighbouring words.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.progress import progress
from pivotlex.tagging.perceptron import choose_readings
from pivotlex.tagging.pieces import Pieces, expand
from pivotlex.tagging.sample import TrainingSample
from pivotlex.tagging.text import Analysis, TaggedText, Tagger, Token

Reading = tuple[Analysis, ...]  # the teacher may see several words in one piece
_PASSAGE_TOKENS = 100


@dataclass
class _Passage:
    """Spans joined into one line, since the teacher has a fixed cost for every line."""

    text: str
    starts: list[int]
    positions: list[int]


def tag_as_student(
    pieces: Pieces, sample: TrainingSample, teacher: Tagger, label: str
) -> TaggedText:
    spans, examples = sample
    found = list(
        _readings(pieces, _passages(pieces, spans), set(examples.tolist()), teacher, label)
    )
    # Each of its lines is the reading of one training example.
    answers = TaggedText.collect([""] * len(found), found)
    rows, readings = answers.tokens.tolist(), dict[tuple[int, tuple[int, ...]], int]()
    seen = zip(pieces.tokens[examples].tolist(), pairwise(answers.offsets.tolist()), strict=True)
    labels = [readings.setdefault((form, tuple(rows[a:b])), len(readings)) for form, (a, b) in seen]

    forms, names = (
        np.array([form for form, _ in readings], np.int32),
        answers.analyses["tag"].tolist(),
    )
    tags, _ = pd.factorize(
        np.array([" ".join(names[row] for row in r) for _, r in readings], object)
    )
    predicted = choose_readings(pieces, examples, np.array(labels, np.int32), forms, tags)

    parts = np.array([row for _, reading in readings for row in reading], np.int32)
    bounds = np.cumsum([0, *(len(reading) for _, reading in readings)])
    return TaggedText(
        answers.analyses, *expand(predicted, bounds, parts, pieces.spaced, pieces.offsets)
    )


def _readings(
    pieces: Pieces, passages: list[_Passage], examples: set[int], teacher: Tagger, label: str
) -> Iterator[list[Token]]:
    tagged = teacher(passage.text for passage in passages)
    for passage, tokens in zip(passages, progress(tagged, label, len(passages)), strict=True):
        found: list[list[Analysis]] = [[] for _ in passage.starts]
        for start, analysis in tokens:
            found[bisect_right(passage.starts, start) - 1].append(analysis)
        for position, analyses in zip(passage.positions, found, strict=True):
            if position in examples:
                reading = _fit(analyses, pieces.forms[pieces.tokens[position]])
                yield [(0, analysis) for analysis in reading]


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
