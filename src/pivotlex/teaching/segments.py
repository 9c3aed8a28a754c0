"""Chooses the lines that a language is taught from, and writes down what was learned."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from pivotlex.compiled import Array
from pivotlex.corpus.download import unpack_package
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.settings.languages import Language, language
from pivotlex.tagging.tag import Segments
from pivotlex.tagging.text import TaggedText, frequencies
from pivotlex.teaching.grammar import WORDS, save_grammar
from pivotlex.teaching.teach import Taught, teach
from pivotlex.teaching.teacher import CONTENT, TAGS, Teacher

_MOST_LINES = 200_000  # to align


def teach_segments(
    path: Path,
    code: str,
    parallel: Path,
    teacher: Teacher,
    word_lists: tuple[Sequence[str], Sequence[str]],
    folder: Path,
    threads: int,
) -> None:
    """Tags the segments at `path`. The teacher translates those at `parallel`, perhaps the same.

    `word_lists` are the user's headwords and terms.
    """
    data, own = language(code), Segments.read(path, code)
    other = own if parallel == path else Segments.read(parallel, code)
    usable = np.flatnonzero(_is_tagged(teacher.text, len(other.is_bare))[other.is_bare])
    aligned = usable[:: max(-(-len(usable) // _MOST_LINES), 1)]
    teacher = replace(teacher, text=teacher.text.take(np.flatnonzero(other.is_bare)[aligned]))
    rest = np.setdiff1d(np.arange(len(own.bare)), aligned if other is own else [])
    lines = pa.concat_arrays([other.bare.take(aligned), own.bare.take(rest)])
    places = np.empty(len(own.bare), np.int64)
    places[rest] = len(aligned) + np.arange(len(rest))
    if other is own:
        places[aligned] = np.arange(len(aligned))

    headwords, terms = ([data.spelling.standardise(w) for w in each] for each in word_lists)
    taught = teach(lines, data, teacher, [*_shipped_words(data), *headwords], terms, threads)
    own.with_tags(taught.text.take(places)).save(folder)
    write_tsv(_word_table(taught), folder / WORDS)
    save_grammar(taught.grammar, folder)


def _word_table(taught: Taught) -> pd.DataFrame:
    """The commonest lemma first, with its forms."""
    table = taught.text.analyses[["lemma", "tag", "form"]].assign(
        frequency=frequencies(taught.text.tokens, len(taught.text.analyses)),
        translation=taught.translations or "",
    )
    table = table[table["form"].str.contains(r"\pL")]
    totals = table.groupby("lemma")["frequency"].transform("sum")
    order = np.lexsort((-table["frequency"], pd.factorize(table["lemma"], sort=True)[0], -totals))
    return table.iloc[order]


def _is_tagged(text: TaggedText, lines: int) -> Array:
    """Which of so many lines have parts of speech. Without a teacher, the text has no lines."""
    if len(text.offsets) == 1:
        return np.zeros(lines, bool)
    is_content = text.analyses["tag"].isin(TAGS[:CONTENT]).to_numpy()[text.tokens]
    return np.diff(np.append(0, np.cumsum(is_content))[text.offsets]) > 0


def _shipped_words(language: Language) -> list[str]:
    if not language.word_list:
        return []
    path = unpack_package(language.word_list) / language.word_list_file
    return path.read_text("utf-8-sig").splitlines()
