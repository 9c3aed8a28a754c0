"""Makes a synthetic source-target corpus by translating the pivot side of real corpora."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from pivotlex.corpus.reading import LanguagePair
from pivotlex.translation.decoding.system import System
from pivotlex.translation.text.pairs import (
    SYNTHETIC,
    load_pairs,
    save_pairs,
    table_of,
)
from pivotlex.translation.translator import translate_lines


def translate_pivot(
    corpus: Path, system: System, other: str, shard: int, shards: int, threads: int, folder: Path
) -> None:
    """Pairs the `other` side of one shard of a corpus with a translation of its pivot side."""
    pivot, target = system.direction
    pairs = load_pairs(corpus)
    pairs = pairs[len(pairs) * shard // shards : len(pairs) * (shard + 1) // shards]
    translations = translate_lines(pairs[pivot].to_pylist(), [system], threads)
    columns = {
        other: pairs[other].to_pylist(),
        target: translations,
        SYNTHETIC: [target] * len(pairs),
    }
    save_pairs(table_of(columns), folder)


def join_pairs(folders: Sequence[Path], languages: LanguagePair, folder: Path) -> None:
    """Makes one corpus of real and synthetic ones."""
    joined = pa.concat_tables(map(load_pairs, folders), promote_options="permissive")
    columns = {name: joined[name].fill_null("").to_pylist() for name in (*languages, SYNTHETIC)}
    save_pairs(table_of(columns), folder)
