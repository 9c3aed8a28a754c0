"""Reads, splits and stores parallel segments: the input, and tuning, test and training sets."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.corpus.filters import with_placeholders
from pivotlex.corpus.reading import LanguagePair, open_corpus
from pivotlex.corpus.sources import fetch, no_pair_error
from pivotlex.errors import InputError
from pivotlex.formats.files import InputFile
from pivotlex.formats.text import tidy
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import CorpusSource, Source

GLOSSARY = "glossary-use.tsv"
SYNTHETIC = "synthetic"
"""A pseudo-corpus's column that names the machine-translated language."""


def load_pairs(folder: str | Path) -> pa.Table:
    return with_placeholders(pq.ParquetFile(Path(folder, SEGMENTS)).read())


def save_pairs(pairs: pa.Table, folder: Path) -> None:
    pq.write_table(pairs, folder / SEGMENTS)


def table_of(columns: dict[str, list[str]]) -> pa.Table:
    return pa.table({name: pa.array(lines, pa.large_string()) for name, lines in columns.items()})


def write_lines(lines: Sequence[str], path: Path) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def input_file(source: Source) -> InputFile:
    return InputFile(source.address, fetch(source), source)


def read_input(text: InputFile, reference: Source | None, direction: Direction) -> pa.Table:
    """Every line as it is, beside its reference if there is one."""
    columns = {direction.source: _lines(text)}
    if reference:
        columns[direction.target] = [tidy(line) for line in _lines(input_file(reference))]
        sizes = [len(lines) for lines in columns.values()]
        if sizes[0] != sizes[1] or not sizes[0]:
            raise InputError(
                f"{text.name} has {sizes[0]} lines and its reference {reference.address} has "
                f"{sizes[1]}: they need the same number, and at least one"
            )
    return table_of(columns)


def _lines(file: InputFile) -> list[str]:
    lines = list(file.lines())
    if any("\0" in line for line in lines):
        raise InputError(f"{file.name} is no plain text: give one segment a line")
    return lines


def read_pairs(sources: Sequence[CorpusSource], languages: LanguagePair) -> pa.Table:
    """The pairs that have both sides, in their files' order and without cleaning."""
    tables = []
    for source in sources:
        with open_corpus(fetch(source), source, languages) as contents:
            rows = [
                row
                for part in contents.parts
                for block in part.blocks(languages)
                for row in zip(*(map(tidy, block.texts[code]) for code in languages), strict=True)
                if all(row)
            ]
        if not rows:
            raise no_pair_error(source, "-".join(languages))
        table = table_of({code: [row[n] for row in rows] for n, code in enumerate(languages)})
        tables.append(table.filter(_random_ranks(table) < (source.sample or len(table))))
    return pa.concat_tables(tables)


def hold_out(pairs: pa.Table, size: int) -> tuple[pa.Table, pa.Table]:
    """The pairs for training, and those for tuning, which are a tenth at most."""
    is_held = _random_ranks(pairs) < min(size, len(pairs) // 10)
    return pairs.filter(~is_held), pairs.filter(is_held)


def deal_messages(
    bitexts: Sequence[pa.Table], languages: list[str], size: int
) -> dict[str, pa.Table]:
    """Splits translations of the same messages into `tuning`, `test` and two corpora.

    `languages` are two languages with their pivot between them. The corpora `first` and `second`
    hold each one's pairs with the pivot. No pivot sentence is in two parts.
    """
    one, pivot, other = languages
    (shared,) = set(bitexts[0].column_names[:2]) & set(bitexts[1].column_names[:2])
    messages, *others = (table.to_pandas().iloc[:, :2].drop_duplicates(shared) for table in bitexts)
    for frame in others:
        messages = messages.merge(frame, on=shared, how="outer")
    messages = messages.dropna(subset=pivot).drop_duplicates(pivot).sample(frac=1, random_state=0)
    complete = messages.dropna(subset=languages)
    if len(complete) < 4 * size:
        raise InputError(
            f"only {len(complete)} messages are in {', '.join(languages)}: "
            f"lower `translation.deal_messages` to a quarter of that"
        )
    parts = {"tuning": complete[:size], "test": complete[size : 2 * size]}
    rest = messages.drop(complete.index[: 2 * size])
    # The language with fewer messages gets its share first, up to half of all messages.
    scarce, plentiful = sorted((one, other), key=lambda code: rest[code].count())
    first_share = rest.dropna(subset=scarce)[: len(rest) // 2]
    parts[scarce] = first_share[[scarce, pivot]]
    parts[plentiful] = rest.drop(first_share.index)[[plentiful, pivot]].dropna()
    parts["first"], parts["second"] = parts.pop(one), parts.pop(other)
    return {
        name: table_of({code: part[code].tolist() for code in languages if code in part})
        for name, part in parts.items()
    }


def _random_ranks(pairs: pa.Table) -> pa.Array:
    return np.random.default_rng(0).permutation(len(pairs))
