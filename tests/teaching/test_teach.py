"""The taught tagger, on invented languages whose words, lemmas and tags are known."""

import random
from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from handmade import records, tagged, written

from pivotlex.settings.languages import language
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.text import TaggedText
from pivotlex.teaching.grammar import language_of
from pivotlex.teaching.lattice import Lattice, expected_counts
from pivotlex.teaching.segments import teach_segments
from pivotlex.teaching.teach import teach
from pivotlex.teaching.teacher import Teacher
from pivotlex.terms.units import find_units
from pivotlex.terms.words import CONTENT_TAGS

TAGS = ["NOUN"] * 80 + ["VERB"] * 25 + ["ADJ"] * 25
NOUNS, VERBS, ADJECTIVES = range(80), range(80, 105), range(105, 130)
LATIN = [consonant + vowel for consonant in "bdfgklmprst" for vowel in "aeiou"]
THAI = [consonant + vowel for consonant in "กขคงจชดตนบปมยรลสห" for vowel in "าิีุู"]


def vocabulary(syllables, size, gap=""):
    rng, words = random.Random(size), set()
    while len(words) < len(TAGS):
        words.add(gap.join(rng.sample(syllables, size)))
    return rng.sample(sorted(words), len(TAGS))


ENGLISH = vocabulary(LATIN, 4)


def clauses(count=1500):
    """A subject with or without an adjective, a verb, and an object; and whether it is plural."""
    rng = random.Random(1)
    for _ in range(count):
        subject = 0 if rng.random() < 0.2 else rng.choice(NOUNS)
        adjective = ADJECTIVES[subject % 25] if rng.random() < 0.4 else None
        yield subject, adjective, rng.choice(VERBS), rng.choice(NOUNS), rng.random() < 0.4


def teacher(count=1500):
    def line(subject, adjective, verb, thing, is_plural):
        before = f"{ENGLISH[adjective]}/ADJ " if adjective else ""
        after = f"{ENGLISH[thing]}{'s' * is_plural}//{ENGLISH[thing]}"
        return f"the/DET {before}{ENGLISH[subject]} {ENGLISH[verb]}/VERB with/ADP {after} ./PUNCT"

    return Teacher(tagged(line(*each) for each in clauses(count)), language("en"))


def lines_of(words, gap=" ", function="zo", plural="{}", count=1500):
    """Adjectives follow their noun."""

    def line(subject, adjective, verb, thing, is_plural):
        own = [words[n] for n in (subject, adjective, verb) if n is not None]
        return gap.join([*own, function, (plural if is_plural else "{}").format(words[thing])])

    return [line(*each) for each in clauses(count)]


def usual_analyses(text):
    counts = Counter(each for record in records(text) for each in record)
    return {each.form: each for each, _ in reversed(counts.most_common())}


@pytest.mark.parametrize("plural", ["{}nyx", "wy{}"], ids=["suffix", "prefix"])
def test_tags_lemmas_function_words_and_patterns_are_learned(plural):
    words = vocabulary(LATIN, 3)
    words[0] = "ux"  # The commonest noun is as short as a function word.
    taught = teach(pa.array(lines_of(words, plural=plural)), language("zu"), teacher())
    found = usual_analyses(taught.text)
    assert [found[word].tag for word in words] == TAGS
    assert found["zo"].tag not in CONTENT_TAGS
    assert [found[plural.format(words[n])].lemma for n in NOUNS[1:]] == words[1:80]
    assert taught.grammar["patterns"]["full"] == "NJ"


def test_an_ending_that_changes_the_meaning_is_not_stripped():
    words = vocabulary(LATIN, 3)
    words[40:80] = [f"{word}n" for word in words[:40]]
    found = usual_analyses(teach(pa.array(lines_of(words)), language("zu"), teacher()).text)
    assert [found[word].lemma for word in words] == words


@pytest.mark.parametrize(
    ("code", "words", "gap", "function"),
    [
        ("th", vocabulary(THAI, 3), "", "ฟา"),
        ("vi", vocabulary(LATIN, 2, " "), " ", "zo"),
    ],
    ids=["no spaces", "spaced syllables"],
)
def test_word_boundaries_are_learned(code, words, gap, function):
    lines = lines_of(words, gap, function)
    text = teach(pa.array(lines), language(code), teacher()).text
    right = [
        len(record) == 4 + bool(each[1])
        for record, each in zip(records(text), clauses(), strict=True)
    ]
    assert written(text) == lines
    assert np.mean(right) > 0.8
    assert np.mean([word in usual_analyses(text) for word in words]) > 0.95


def test_a_listed_word_is_kept_whole_though_it_is_seen_once():
    rare, words = "ฝาฝีฝู", vocabulary(THAI, 3)
    lines = pa.array([*lines_of(words, "", "ฟา"), words[1] + rare + words[2]])
    for listed in ([], [rare]):
        forms = [
            each.form
            for each in records(teach(lines, language("th"), teacher(), [], listed).text)[-1]
        ]
        assert (rare in forms) == bool(listed)


@pytest.mark.parametrize("code", ["zu", "vi", "lo"])
@pytest.mark.parametrize(("lines", "count"), [([], 0), (["a b"], 0), (["a b"], 1), (["", "7"], 2)])
def test_hardly_any_text(code, lines, count):
    text = teach(pa.array(lines, pa.string()), language(code), teacher(count)).text
    assert written(text) == lines


def test_expected_counts_equal_a_sum_over_every_segmentation():
    words = np.array([[0, 3], [1, 4], [2, -1]], np.int32)
    unigram, table = np.array([0.1, 0.2, 0.3, 0.05, 0.01]), ([0, 0, 0, 0, 0, 1], [0], [0.5])
    other = np.array([0, 1], np.int32), np.array([0, 2])
    found = expected_counts(
        Lattice(words, np.array([0, 3])), unigram, tuple(map(np.array, table)), *other
    )
    apart, left, right = 0.1 * 0.2 * 0.3, 0.05 * 0.3, 0.1 * (0.01 + 0.5 / 2)
    total = apart + left + right
    expected = [apart + right, apart, apart + left, left, right * 0.01 / 0.26]
    assert found[0] == pytest.approx(np.array(expected) / total)
    assert found[1] == pytest.approx([right * 0.25 / 0.26 / total])


def test_other_text_is_tagged_from_a_sample_of_the_parallel_lines(tmp_path, monkeypatch):
    monkeypatch.setattr("pivotlex.teaching.segments._MOST_LINES", 800)
    words = vocabulary(LATIN, 3)
    texts = {"parallel": lines_of(words), "other": [f"{words[3]} {words[108]} zo"] * 3}
    for name, lines in texts.items():
        pq.write_table(pa.table({"zu": lines}), tmp_path / name)
        teach_segments(
            tmp_path / name, "zu", tmp_path / "parallel", teacher(), ([], []), tmp_path, 1
        )
        text = TaggedText.load(tmp_path)
        assert written(text) == lines
    table = find_units(text, language_of(tmp_path, "zu"), TermIdentification()).table
    assert set(table["text"][~table["label"]]) == {words[3], words[108], f"{words[3]} {words[108]}"}
    assert f"{words[3]}\tNOUN\t{words[3]}\t" in (tmp_path / "words.tsv").read_text()
