import re

import numpy as np
import pyarrow as pa
import pytest
from handmade import records, written

from pivotlex.settings.languages import language
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.sample import choose_sample
from pivotlex.tagging.student import tag_as_student
from pivotlex.tagging.tag import tag_lines
from pivotlex.tagging.text import Analysis, TaggedText


def teacher(lines):
    """A word is a verb after "we" and a noun elsewhere; "du" is two words."""
    for line in lines:
        tokens, before = [], ""
        for match in re.finditer(r"\w+|\S", line):
            form, start = match[0], match.start()
            if form == "du":
                tokens += [(start, Analysis(form, "de", "ADP")), (start, Analysis("", "le", "DET"))]
            elif form in ("we", "the", "."):
                tokens.append((start, Analysis(form, form, "PART")))
            elif before == "we":
                tokens.append((start, Analysis(form, f"to-{form}", "VERB")))
            else:
                tokens.append((start, Analysis(form, form, "NOUN")))
            before = form
        yield tokens


def learn(lines, tagger=teacher, sample_tokens=600):
    pieces = Pieces.split(pa.array(lines), language("zu"))
    return tag_as_student(pieces, choose_sample(pieces, sample_tokens), tagger, "Tagging")


def corpus(size):
    rng, words = np.random.default_rng(0), ["walk", "fish", "cook", "plan"]
    phrases = [f"{opener} {word}" for opener in ("we", "the", "du") for word in words]
    return [" ".join(rng.choice(phrases, rng.integers(1, 5))) + "." for _ in range(size)]


def test_the_student_learns_context_from_a_small_sample():
    lines, shown = [*corpus(1000), "", "the zebra."], []

    def watched(passages):
        shown.extend(passages)
        return teacher(shown)

    text = learn(lines, watched)
    expected = TaggedText.collect(lines, teacher(lines))
    rows = (t.analyses.iloc[t.tokens].to_numpy().tolist() for t in (text, expected))
    assert next(rows) == next(rows)
    assert written(text) == lines
    assert sum(map(len, shown)) < sum(map(len, lines)) / 4


def test_the_spelling_survives_a_teacher_that_splits_differently():
    def by_spaces(lines):
        for line in lines:
            yield [(m.start(), Analysis(m[0], m[0], "NOUN")) for m in re.finditer(r"\S+", line)]

    assert records(learn(["etc. ok"], by_spaces, 1)) == [
        [Analysis("etc", "etc", "NOUN"), Analysis(".", ".", "X"), Analysis("ok", "ok", "NOUN")]
    ]


@pytest.mark.parametrize("size", [0, 700])
@pytest.mark.parametrize(
    "settings", [Tagging(backend="plain"), Tagging(sample_tokens=600)], ids=["plain", "student"]
)
def test_blocks_change_nothing(monkeypatch, settings, size):
    monkeypatch.setattr("pivotlex.tagging.tag.load_tagger", lambda *_: teacher)
    lines = pa.array([f"{line} w{n // 3}" for n, line in enumerate(corpus(size))], pa.string())
    whole = tag_lines(lines, "en", settings)
    monkeypatch.setattr("pivotlex.tagging.pieces._BLOCK_LINES", 90)
    split = tag_lines(lines, "en", settings)
    assert split.analyses.equals(whole.analyses)
    for name in ("tokens", "spaced", "offsets"):
        assert getattr(split, name).tobytes() == getattr(whole, name).tobytes()
