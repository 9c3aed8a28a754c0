"""Translates lines as they come, with one system or a cascade of two."""

from collections.abc import Sequence
from pathlib import Path

from pivotlex.formats.text import tidy
from pivotlex.settings.translation import Cascade
from pivotlex.translation.cascade import cascade
from pivotlex.translation.glossary import Terms, term_marker
from pivotlex.translation.pairs import SYNTHETIC, load_pairs, save_pairs, table_of
from pivotlex.translation.system import System
from pivotlex.translation.tokens import has_words, unmarked

_SINGLE_BEST = Cascade(n=1, m=1)


def translate_lines(
    lines: Sequence[str],
    systems: Sequence[System],
    threads: int = 1,
    reranking: Cascade = _SINGLE_BEST,
    terms: Terms | None = None,
) -> list[str]:
    """A line without words stays as it is, and every line keeps its indentation."""
    first = systems[0]
    tidied = [tidy(unmarked(line)) for line in lines]
    distinct = [line for line in dict.fromkeys(tidied) if has_words(line)]
    sources = distinct
    if terms:
        sources = list(map(term_marker(terms, first.direction.source, first.known), distinct))
    if len(systems) == 1:
        targets = [candidates[0][0] for candidates in first.translate(sources, 1, threads)]
    else:
        targets = list(cascade(sources, first, systems[1], reranking, threads))
    translated = dict(zip(distinct, map(unmarked, targets), strict=True))
    return [
        line[: len(line) - len(line.lstrip(" \t"))] + translated.get(text, text)
        for line, text in zip(lines, tidied, strict=True)
    ]


def translate_pivot(
    corpus: Path, system: System, other: str, shard: int, shards: int, threads: int, folder: Path
) -> None:
    """Pairs the `other` side of one part of a corpus with a translation of its pivot side."""
    pivot, made = system.direction
    pairs = load_pairs(corpus)
    pairs = pairs[len(pairs) * shard // shards : len(pairs) * (shard + 1) // shards]
    translations = translate_lines(pairs[pivot].to_pylist(), [system], threads)
    columns = {other: pairs[other].to_pylist(), made: translations, SYNTHETIC: [made] * len(pairs)}
    save_pairs(table_of(columns), folder)
