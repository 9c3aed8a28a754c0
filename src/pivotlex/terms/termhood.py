"""Termhood: how far an entry belongs to a corpus's domain (Yu and Zhang 2022, equations 1-3).

    DR(t) = log((f_foreground(t) / N) / ((f_background(t) + 1e-8) / M))
    DC(t) = Σ P(d | t) log(1 / P(d | t)), over the foreground's documents d

Domain relevance, DR, is what users see as `termhood`; domain consensus, DC, is `consensus`.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
from scipy.sparse import coo_array
from scipy.special import entr

from pivotlex.compiled import Array
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.settings.languages import language
from pivotlex.settings.methods import CorpusSize
from pivotlex.terms.units import Units
from pivotlex.terms.usage import Usage, general_rates, spelled_out
from pivotlex.terms.vocabulary import entry_sentences

_SMOOTHING = 1e-8


def relevance(foreground: Array, size: float, background: Array, background_size: float) -> Array:
    """Missing for what the foreground lacks."""
    rate = np.where(foreground > 0, foreground, np.nan) / size
    return np.asarray(np.log(rate / ((background + _SMOOTHING) / background_size)))


def consensus(entries: Array, documents: Array, count: int) -> Array:
    """For each of `count` entries, from every occurrence's entry and document."""
    shape = (documents.max(initial=0) + 1, count)
    found = coo_array((np.ones(len(entries), np.float32), (documents, entries)), shape).tocsr()
    totals = np.bincount(entries, minlength=count)
    entropy = np.bincount(found.indices, entr(found.data / totals[found.indices]), count)
    return np.where(totals > 0, entropy, np.nan)


def measure_termhood(
    code: str,
    unit: CorpusSize,
    *,
    vocabulary: Path,
    bitexts: Sequence[Path],
    tagged: Sequence[Path],
    units: Sequence[Path],
    background_bitexts: Sequence[Path],
    background_tagged: Sequence[Path],
) -> pd.DataFrame:
    """`key`, `termhood` and `consensus`, in the vocabulary's order.

    Without a background, the language's word frequency list stands in. It has no phrases, so a
    term gets the mean of its words' termhood.
    """
    entries = pd.read_parquet(vocabulary)
    own, line_documents = Usage.load(tagged, language(code)), _documents(bitexts)
    words = spelled_out(entries, own)
    if background_tagged:
        other = Usage.load(background_tagged, language(code))
        if unit == "tokens":
            sizes = own.tokens, other.tokens
        else:
            sizes = len(np.unique(line_documents)), len(np.unique(_documents(background_bitexts)))
        counts = own.count_runs(words), other.count_runs(words)
        termhood = relevance(counts[0], max(sizes[0], 1), counts[1], max(sizes[1], 1))
    else:
        rates = own.word_counts() / max(own.tokens, 1)
        of_words = words.map(np.log(rates / general_rates(own, code)))
        termhood = of_words.groupby(level=0).mean().to_numpy()

    lines = entry_sentences(list(map(Units.load, units)), entries, np.ones(len(entries), bool))
    documents = np.repeat(line_documents, np.diff(lines.offsets))
    spread = consensus(lines.words, documents, len(entries))
    termhood = np.where(entries["frequency"] > 0, termhood, np.nan)
    return entries[["key"]].assign(termhood=termhood, consensus=spread).round(3)


def _documents(bitexts: Sequence[Path]) -> Array:
    """Each line's document. A line counts as one if it has none, or if all share the same."""
    files = [pq.ParquetFile(folder / SEGMENTS) for folder in bitexts]
    # Comparable text has no such column.
    tables = [file.read(["document"]).to_pandas().reindex(columns=["document"]) for file in files]
    names = pd.concat(tables)["document"]
    numbers, distinct = pd.factorize(names.mask(names == ""))
    is_alone = (numbers < 0) | (len(distinct) == 1 and (numbers == 0).all())
    return np.where(is_alone, len(distinct) + np.arange(len(numbers)), numbers).astype(np.int32)
