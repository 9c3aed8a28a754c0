import numpy as np
import pandas as pd
import pytest
from handmade import units

from pivotlex.alignment.aligner import align
from pivotlex.alignment.joining import link_shared, shared_lines
from pivotlex.alignment.links import Links
from pivotlex.alignment.unit_links import UnitLinks, link_units
from pivotlex.settings.stages import Alignment


def named(matrix, left, right):
    cells = matrix.todok().items()
    return {(left.table["text"][i], right.table["text"][j]): value for (i, j), value in cells}


def test_a_term_and_the_word_that_it_translates(tmp_path):
    left, right = units(["pomme de/ADP terre"], "fr", min_count=1), units(["potato"])
    places = (np.array(words, np.int32) for words in ([0, 1], [0, 0]))
    links = Links(*places, np.full(2, 0.5, "f"), np.ones(2, "f"), np.array([0, 2]))
    link_units(left, right, links, 1).save(tmp_path)
    agreed, whole, lines = (named(matrix, left, right) for matrix in UnitLinks.load(tmp_path))
    term, apple, earth = ((text, "potato") for text in ("pomme de terre", "pomme", "terre"))
    assert agreed == {term: 1, apple: 0.5, earth: 0.5}
    assert whole == {term: 1, apple: 0.25, earth: 0.25}
    assert lines == {term: 1}


def test_threads_change_no_count(monkeypatch):
    monkeypatch.setattr("pivotlex.alignment.unit_links._BLOCK_SENTENCES", 7)
    rng = np.random.default_rng(0)
    lines = [" ".join(rng.choice(list("bcdefghj"), 3, replace=False)) for _ in range(90)]
    side = units(lines, "zu")
    links = align(side.sentences, side.sentences, Alignment(), 1)
    one, three = (link_units(side, side, links, threads) for threads in (1, 3))
    assert [m.toarray().tobytes() for m in one] == [m.toarray().tobytes() for m in three]
    words = side.table[side.table["words"] == 1]
    assert one.agreed.diagonal()[words.index] == pytest.approx(words["frequency"], rel=0.2)


def segments(code, rows):
    return pd.DataFrame(rows, columns=[code, "en", "context"]).assign(document="")


def test_lines_are_shared_by_pivot_text_and_context():
    source = segments("ko", [("가", "Open", "verb"), ("나", "Save", ""), ("다", "Quit", "")])
    target = segments("fr", [("q", "Quit", ""), ("o", "Open", "adjective"), ("s", "Save", "")])
    assert np.transpose(shared_lines(source, target, "en")).tolist() == [[1, 2], [2, 0]]
    known = pd.DataFrame({"ko": ["나"], "fr": ["s"], "context": ["other"], "document": [""]})
    assert np.transpose(shared_lines(source, target, "en", known)).tolist() == [[2, 0]]


def test_a_segment_with_many_translations_is_capped():
    source, target = (segments(c, [(text, "OK", "") for text in "abcdef"]) for c in ("ko", "fr"))
    assert len(shared_lines(source, target, "en")[0]) == 9


@pytest.mark.parametrize(
    ("lines", "expected"),
    [(([], []), set()), (([0, 2], [1, 0]), {("개", "chien"), ("물", "eau")})],
)
def test_shared_lines_are_aligned_as_a_direct_corpus(lines, expected):
    source, target = units(["개", "불", "물"], "ko"), units(["eau", "chien"], "fr")
    found = link_shared(source, target, tuple(np.array(n, int) for n in lines), Alignment(), 1)
    assert set(named(found.agreed, source, target)) == expected
    assert set(named(found.lines, source, target)) == expected
