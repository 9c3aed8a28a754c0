"""Chooses for each pair a sentence of each language that shows it in the right sense."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from pivotlex.compiled import Array, kernel
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.corpus.filters import with_gaps
from pivotlex.lexicon.keys import keyed
from pivotlex.settings.languages import language
from pivotlex.terms.units import Units

_BEST_WORDS = 6  # content words: enough to show a use, and short enough to read at a glance
_COLUMNS = ("language", "text", "other_language", "other_text")
_Lines = tuple[Array, Array]  # the key number of each occurrence, and where each line starts


class CorpusSide(NamedTuple):
    """The folders made from one corpus, seen from the source or the target language."""

    language: str
    other_language: str
    bitext: Path
    tagged: Path
    units: Path
    other_units: Path


def choose_examples(
    entries: pd.DataFrame, direction: Sequence[str], sides: Sequence[CorpusSide]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The entries with `source_example`, `target_example` and `pivot_language`; and the examples.

    An example holds the word, with the pivot opposite it. Failing that, it just holds the word.
    """
    ends = dict(zip(direction, ("source", "target"), strict=True))
    chosen = {end: np.full(len(entries), -1) for end in ends.values()}
    is_open = {end: np.ones(len(entries), bool) for end in ends.values()}
    pivot_languages = pd.Series("", entries.index, "str")
    tables, count = [pd.DataFrame(columns=_COLUMNS, dtype="str")], 0
    for side in sides:
        end, partner = ends[side.language], ends.get(side.other_language, "pivot")
        words, own_lines, lengths = _numbered(side.units, side.language, entries[end])
        partners, other_lines, _ = _numbered(
            side.other_units, side.other_language, entries[partner]
        )
        order = np.argsort(np.abs(lengths - _BEST_WORDS), kind="stable")
        in_sense, in_any = _best_lines(order, own_lines, other_lines, words, partners)

        is_better = is_open[end] & (in_sense >= 0)
        is_open[end] &= ~is_better
        if partner == "pivot" and end == "source":
            pivot_languages = pivot_languages.mask(is_better, side.other_language)
        lines = np.where(is_better, in_sense, np.where(chosen[end] < 0, in_any, -1))
        used, places = np.unique(lines[lines >= 0], return_inverse=True)
        chosen[end][lines >= 0] = count + places
        tables.append(_read_lines(side, used))
        count += len(used)
    columns = {f"{end}_example": numbers for end, numbers in chosen.items()}
    examples = pd.concat(tables, ignore_index=True).rename_axis("number").reset_index()
    return entries.assign(**columns, pivot_language=pivot_languages), examples


def _numbered(folder: Path, code: str, texts: pd.Series) -> tuple[Array, _Lines, Array]:
    """The entries' words and each line's occurrences, as numbers of the units' keys; its length."""
    units = Units.load(folder)
    key_of_unit, distinct = units.table["key"].factorize()
    occurrences = key_of_unit.astype(np.int32)[units.unit], units.occurrence_offsets()
    keys = keyed(texts, language(code).spelling.key)
    return distinct.get_indexer(keys), occurrences, np.diff(units.sentences.offsets)


def _best_lines(
    order: Array, own: _Lines, other: _Lines, words: Array, partners: Array
) -> tuple[Array, Array]:
    """For each entry, the best line with its word and its partner, and with its word; or -1."""
    height = max(own[0].max(initial=0), words.max(initial=0)) + 1
    width = max(other[0].max(initial=0), partners.max(initial=0)) + 1
    is_pair = (words >= 0) & (partners >= 0)
    pairs, places = np.unique(words[is_pair] * width + partners[is_pair], return_inverse=True)
    starts = np.searchsorted(pairs // width, np.arange(height + 1))
    of_pair, of_word = _scan(order, own, other, starts, pairs % width, width)
    in_sense = np.full(len(words), -1)
    in_sense[is_pair] = of_pair[places]
    return in_sense, np.where(words >= 0, of_word[words], -1)


@kernel
def _scan(
    order: Array, own: _Lines, other: _Lines, starts: Array, partners: Array, width: int
) -> tuple[Array, Array]:
    of_pair, of_word = np.full(len(partners), -1), np.full(len(starts) - 1, -1)
    last_line = np.full(width, -1)
    for line in order:
        for place in range(other[1][line], other[1][line + 1]):
            last_line[other[0][place]] = line
        for place in range(own[1][line], own[1][line + 1]):
            word = own[0][place]
            if of_word[word] < 0:
                of_word[word] = line
            for pair in range(starts[word], starts[word + 1]):
                if of_pair[pair] < 0 and last_line[partners[pair]] == line:
                    of_pair[pair] = line
    return of_pair, of_word


def _read_lines(side: CorpusSide, lines: Array) -> pd.DataFrame:
    """Reads in batches, as a corpus is far larger than its examples."""
    languages, kept, start = sorted({side.language, side.other_language}), [], 0
    with pq.ParquetFile(Path(side.bitext, SEGMENTS)) as file:
        for batch in file.iter_batches(columns=[*languages, *(f"gaps_{c}" for c in languages)]):
            first, last = np.searchsorted(lines, [start, start + len(batch)])
            kept.append(batch.take(lines[first:last] - start))
            start += len(batch)
    table = pa.Table.from_batches(kept)
    texts = pa.table({code: with_gaps(table, code) for code in languages}).to_pandas()
    # Comparable text has no translation to show.
    other = (side.other_language, texts[side.other_language]) if texts.shape[1] > 1 else ("", "")
    values = (side.language, texts[side.language], *other)
    return pd.DataFrame(dict(zip(_COLUMNS, values, strict=True)))
