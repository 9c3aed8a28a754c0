"""Symmetrisation, phrase pairs, tuples and their scores."""

import random
from itertools import combinations, product

import numpy as np
import pytest

from pivotlex.alignment.links import Links
from pivotlex.alignment.symmetrisation import symmetrise
from pivotlex.hashing import hash_windows
from pivotlex.settings.translation import PhraseExtraction
from pivotlex.translation.phrases.extraction import orientations, phrase_pairs, tuples
from pivotlex.translation.phrases.scoring import AlignedCorpus, phrase_table, tuple_table
from pivotlex.translation.text.tokenised import TokenisedText


def aligned(*rows):
    """Each row is a source, a target and links such as `0-1`."""
    source, target = (TokenisedText.of(row[side].split() for row in rows) for side in (0, 1))
    links = [
        [
            text.offsets[line] + int(end)
            for text, end in zip((source, target), link.split("-"), strict=True)
        ]
        for line, row in enumerate(rows)
        for link in row[2].split()
    ]
    return AlignedCorpus(source, target, *np.array(links, np.int32).T, np.ones(len(rows), bool))


def random_corpus():
    rng, rows = random.Random(0), []
    for _ in range(60):
        height, width = rng.randint(1, 6), rng.randint(1, 6)
        cells = product(range(height), range(width))
        links = [f"{i}-{j}" for i, j in cells if rng.random() < 0.6 / (1 + 3 * abs(i - j))]
        rows.append(("s " * height, "t " * width, " ".join(links)))
    return aligned(*rows)


def inside(corpus, start, end, left, right):
    return (
        (start <= corpus.source_ends) & (corpus.source_ends < end),
        (left <= corpus.target_ends) & (corpus.target_ends < right),
    )


def entries(corpus, table, phrase):
    """The table's row for each translation of a phrase."""
    words = np.array([corpus.source.vocabulary.index(word) for word in phrase.split()], np.int32)
    (place,) = table.find(hash_windows(words, np.array([0, len(words)]), len(words))[1])
    target = np.array(corpus.target.vocabulary)[corpus.target.words]
    rows = range(*table.offsets[place : place + 2]) if place >= 0 else ()
    return {" ".join(target[table.target_starts[r] :][: table.target_sizes[r]]): r for r in rows}


def test_grow_diag_final_and():
    both, one, neither = (0.9, 0.9), (0.9, 0.1), (0.3, 0.3)
    cells = {
        (0, 0): both,
        (0, 1): one,  # beside a link, and both its words end up taken
        (1, 1): both,
        (1, 2): one,  # grows from (1, 1)
        (2, 2): neither,
        (2, 3): one,  # grows from (1, 2)
        (4, 0): one,  # far away, and one of its words is taken
        (5, 6): one,  # far away, with both words free
    }
    left, right = np.array(list(cells), np.int32).T.copy()
    forward, backward = np.array(list(cells.values()), np.float32).T.copy()
    kept = symmetrise(Links(left, right, forward, backward, np.array([0, len(cells)])))
    assert list(zip(*kept, strict=True)) == [(0, 0), (1, 1), (1, 2), (2, 3), (5, 6)]


def test_phrase_pairs_are_all_the_consistent_ones():
    corpus, wanted = random_corpus(), []
    for line in range(len(corpus.source)):
        spans = (
            combinations(range(text.offsets[line], text.offsets[line + 1] + 1), 2)
            for text in (corpus.source, corpus.target)
        )
        for (start, end), (left, right) in product(*spans):
            ones, others = inside(corpus, start, end, left, right)
            if ones.any() and (ones == others).all() and max(end - start, right - left) <= 4:
                wanted.append([start, end - start, left, right - left])
    assert len(wanted) > 300
    assert sorted(phrase_pairs(*corpus.link_ranges, 4).tolist()) == sorted(wanted)


def test_tuples_are_the_smallest_monotone_units():
    corpus = random_corpus()
    spans = tuples(*corpus.link_ranges)
    assert set(corpus.source.offsets[:-1]) <= set(spans[:, 0])
    assert (
        spans[:, [1, 3]].sum(axis=0) == [len(corpus.source.words), len(corpus.target.words)]
    ).all()
    for start, size, left, width in spans:
        assert np.array_equal(*inside(corpus, start, start + size, left, left + width))
        for end, right in product(range(start + 1, start + size), range(left, left + width + 1)):
            assert not np.array_equal(*inside(corpus, start, end, left, right))


def test_tuples_and_the_words_embedded_in_them():
    corpus = aligned(("I want a red car", "quiero un buen coche rojo", "1-0 2-1 3-4 4-3"))
    table, text = tuple_table(corpus, PhraseExtraction())
    assert list(text.lines()) == [["I|", "want|quiero", "a|un", "red_car|buen_coche_rojo"]]
    row = entries(corpus, table, "red car")["buen coche rojo"]
    assert text.vocabulary[table.tuples[row]] == "red_car|buen_coche_rojo"
    assert table.tuples[entries(corpus, table, "car")["coche"]] == -1


def test_orientations():
    corpus = aligned(*[("the red car", "el coche rojo", "0-0 1-2 2-1")] * 2)
    before, after = orientations(phrase_pairs(*corpus.link_ranges, 1), *corpus.link_ranges)
    assert ["msd"[kind] for kind in before] == list("msd" * 2)
    assert ["msd"[kind] for kind in after] == list("dds" * 2)


def test_scores_of_a_worked_example():
    corpus = aligned(*[("a", "x", "0-0")] * 3, ("a", "y", "0-0"), ("b c", "y", "0-0 1-0"))
    table = phrase_table(corpus, PhraseExtraction())

    def scores(source, target):
        values = np.exp(table.features[entries(corpus, table, source)[target]].astype(float))
        return values[:4].tolist()

    # Five pairs, b-y and c-y among them. A count of 3 loses 1.5, and a count of 1 loses 0.5.
    forward, backward = (1.5 + 2 * 1 / 5) / 4, (1.5 + 1.5 * 2 / 5) / 3
    assert scores("a", "x") == pytest.approx([forward, backward, 3 / 4, 1], rel=0.01)
    assert scores("b c", "y")[2:] == pytest.approx([1, 1 / 9], rel=0.01)
    assert list(
        entries(corpus, phrase_table(corpus, PhraseExtraction(max_translations=1)), "a")
    ) == ["x"]


def test_no_unit_loses_a_literal():
    corpus = aligned(("<#> files", "ficheros", "1-0"))
    table = phrase_table(corpus, PhraseExtraction())
    assert entries(corpus, table, "files")
    assert not entries(corpus, table, "<#> files")
