"""A language's vocabulary: its units from every corpus, with one row for each spelling."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.positions import POSITIONS
from pivotlex.terms.units import Units
from pivotlex.terms.words import CONTENT_TAGS, Sentences

_UNLISTED_RATE = 1e-9


def merge_units(tables: Sequence[pd.DataFrame], language: Language) -> pd.DataFrame:
    """Sorted by `text`. Beside the units' columns, it has `is_single_token`, which says whether it
    is written as one word, and the share of uses in `CONTENT_TAGS`, `POSITIONS` and `derived`.
    """
    units = pd.concat(tables, ignore_index=True).sort_values(
        ["frequency", "text", "pos"], ascending=False, ignore_index=True
    )
    counts = pd.DataFrame({tag: units["pos"] == tag for tag in CONTENT_TAGS})
    counts = counts.assign(derived=units["derived"], frequency=True).mul(units["frequency"], axis=0)
    counts = counts.join(units[list(POSITIONS)]).groupby(units["key"]).sum()
    groups = units.groupby("key")
    entries = groups.agg(
        text=("text", "first"),
        words=("words", "min"),
        label=("label", "min"),
        nested=("nested", "max"),
        pmi=("pmi", "first"),
        pattern=("pattern", "first"),
    )
    # A compound keeps its constituents even if the tagger also saw it as one word.
    parts = units[units["words"] > 1].drop_duplicates("key").set_index("key")["constituents"]
    nothing = pd.Series([np.array([], object)] * len(entries), entries.index, object)
    entries = entries.assign(
        constituents=parts.reindex(entries.index).astype(object).fillna(nothing),
        frequency=counts["frequency"],
        pos=counts[list(CONTENT_TAGS)].idxmax(axis=1).where(counts["frequency"] > 0, UNTAGGED),
        general_rate=_general_rates(entries.index, counts[UNTAGGED] > 0, language),
        is_single_token=(entries["words"] == 1)
        | (language.spaced & ~entries["text"].str.contains(" ")),
    )
    shares = counts.div(counts.pop("frequency").clip(lower=1), axis=0).astype(np.float32)
    return entries.join(shares).reset_index().sort_values("text", ignore_index=True)


def _general_rates(keys: pd.Index, untagged: pd.Series, language: Language) -> Array:
    """The log frequency in general use. Missing for phrases, and for a language with no list."""
    morphology = Morphology(language)
    if untagged.any() or not morphology.frequencies:
        return np.full(len(keys), np.nan)
    rates = np.array(list(map(morphology.frequency, keys.tolist())))
    return np.where(keys.str.contains(" "), np.nan, np.log(rates + _UNLISTED_RATE))


def entry_sentences(units: Sequence[Units], vocabulary: pd.DataFrame, kept: Array) -> Sentences:
    """The texts, end to end, as rows of the vocabulary for which `kept` holds.

    A compound or a term is listed in addition to its words, and a stem to its derived word.
    """
    keys, words, sizes = pd.Index(vocabulary["key"]), [], [np.zeros(1, int)]
    for each in units:
        rows = keys.get_indexer(each.table["key"]).astype(np.int32)[each.unit]
        places = np.flatnonzero(kept[rows])
        words.append(rows[places])
        sizes.append(np.diff(np.searchsorted(places, each.occurrence_offsets())))
    return Sentences(np.concatenate(words), np.cumsum(np.concatenate(sizes)))


def term_list(vocabulary: pd.DataFrame) -> pd.DataFrame:
    """The identified terms, the commonest first."""
    terms = vocabulary[(vocabulary["words"] > 1) & ~vocabulary["label"]].query("frequency > 0")
    listed = terms[["text", "frequency", "pmi", "pattern"]].rename(columns={"text": "term"})
    return listed.round(2).sort_values("frequency", ascending=False, kind="stable")


def word_sentences(units: Sequence[Path], vocabulary: Path) -> tuple[Sentences, pd.Series]:
    """The texts as rows of a vocabulary, without their multi-word terms; and the rows' keys."""
    entries = pd.read_parquet(vocabulary)
    texts = list(map(Units.load, units))
    return entry_sentences(texts, entries, entries["is_single_token"].to_numpy()), entries["key"]
