"""Translates lines of text, with one system or a cascade of two."""

from collections.abc import Sequence

from pivotlex.formats.text import tidy
from pivotlex.settings.translation import Cascade
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.marking import GlossaryEntries, term_marker
from pivotlex.translation.pivoting.cascade import cascade
from pivotlex.translation.text.tokens import has_words, strip_term_marks

_SINGLE_BEST = Cascade(n=1, m=1)


def translate_lines(
    lines: Sequence[str],
    systems: Sequence[System],
    threads: int = 1,
    reranking: Cascade = _SINGLE_BEST,
    terms: GlossaryEntries | None = None,
) -> list[str]:
    """A line without words stays as it is, and every line keeps its indentation."""
    first = systems[0]
    tidied = [tidy(strip_term_marks(line)) for line in lines]
    distinct = [line for line in dict.fromkeys(tidied) if has_words(line)]
    sources = distinct
    if terms:
        mark = term_marker(terms, first.direction.source, first.models.known)
        sources = [mark(line) for line in distinct]
    if len(systems) == 1:
        targets = [candidates[0][0] for candidates in first.translate(sources, 1, threads)]
    else:
        targets = list(cascade(sources, first, systems[1], reranking, threads))
    translated = dict(zip(distinct, map(strip_term_marks, targets), strict=True))
    return [
        line[: len(line) - len(line.lstrip(" \t"))] + translated.get(text, text)
        for line, text in zip(lines, tidied, strict=True)
    ]
