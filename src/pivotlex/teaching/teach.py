"""Tags a language that has no tagger, from its alignment with one that has."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import regex

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.plain import listed_lemmas, nonword, tag_plainly
from pivotlex.tagging.text import Analysis, TaggedText, analysis_table
from pivotlex.teaching.paradigms import Paradigms
from pivotlex.teaching.patterns import learn_patterns
from pivotlex.teaching.projection import project_tags
from pivotlex.teaching.segmentation import find_words
from pivotlex.teaching.teacher import TAGS, LinkedForms, Teacher, TokenLinks


@dataclass(frozen=True)
class Taught:
    text: TaggedText
    grammar: dict[str, Any] = field(default_factory=dict)
    """The learned term patterns, as keys of a language's file."""
    translations: list[str] | None = None
    """For each analysis, the teacher's word that it links to most."""


def teach(
    lines: pa.Array,
    language: Language,
    teacher: Teacher,
    headwords: Sequence[str] = (),
    terms: Sequence[str] = (),
    threads: int = 1,
) -> Taught:
    """The teacher's lines translate the first `lines`. The `terms` are words, perhaps inflected."""
    if language.spaced and not language.spaced_syllables:
        pieces = Pieces.split(lines, language)
    else:
        content = teacher.sentences(teacher.column("content"))[0]
        pieces = find_words(lines, language, content, [*headwords, *terms])
    if not len(teacher.text.tokens):
        return Taught(tag_plainly(pieces, language))

    lower, lemma_of = language.spelling.lower, listed_lemmas(language)
    numbers, distinct = pd.factorize(np.array(list(map(lower, pieces.forms)), object))
    forms, tokens, known = distinct.tolist(), numbers[pieces.tokens], set(map(lower, headwords))
    is_word = np.array([any(map(str.isalpha, form)) for form in forms], bool)
    is_aligned = np.array([any(map(str.isalnum, form)) for form in forms], bool)[tokens]
    is_derived = regex.compile(language.derived_words or "(?!)", regex.X).fullmatch
    listed = [
        form
        if form in known
        else found[1]
        if (found := is_derived(form))
        else lower(lemma_of(form))
        for form in forms
    ]

    def link(lemmas: list[str]) -> tuple[list[str], Array, TokenLinks]:
        """The lemmas' keys, each token's row in them, and its link."""
        rows, keys = pd.factorize(np.array(list(map(language.spelling.key, lemmas)), object))
        aligned = np.where(is_aligned, rows[tokens], -1)
        return keys.tolist(), rows[tokens], teacher.link(aligned, pieces.offsets, threads)

    lemmas = [lemma or form for form, lemma in zip(forms, listed, strict=True)]
    keys, rows, links = link(lemmas)
    if not language.spaced_syllables:  # Such a language has no inflection.
        linked = LinkedForms(
            forms, np.where(is_word[tokens], tokens, -1), pieces.offsets, links, teacher
        )
        lemmas = Paradigms(linked, language).lemmas(listed)
        keys, rows, links = link(lemmas)
    tags = project_tags(keys, rows, pieces.offsets, links, teacher)

    def analyse(reading: int) -> Analysis:
        piece, tag = divmod(reading, len(TAGS))
        form, row = pieces.forms[piece], numbers[piece]
        return Analysis(form, lemmas[row], TAGS[tag]) if is_word[row] else nonword(form)

    codes, readings = pd.factorize(pieces.tokens * np.int64(len(TAGS)) + tags * is_word[tokens])
    analyses = analysis_table(map(analyse, readings.tolist()))
    text = TaggedText(analyses, codes.astype(np.int32), pieces.spaced, pieces.offsets)
    grammar = learn_patterns(text, links, teacher, language)
    return Taught(text, grammar, teacher.commonest_partners(text, links))
