"""Units: the words and terms of one side of a corpus, and where each occurs."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.lexicon.spelling import entry_key
from pivotlex.settings.languages import Language
from pivotlex.settings.stages import Terms
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.candidates import short_lines
from pivotlex.terms.citation import cite_words
from pivotlex.terms.identification import Spans, identify_terms
from pivotlex.terms.words import Sentences, content_sentences, describe_analyses

_OCCURRENCE_FIELDS = ("first", "last", "unit", "line_unit")


@dataclass(frozen=True)
class Units:
    table: pd.DataFrame
    """A row for each term, and for each word in each of its parts of speech.

    `key` is the folded spelling and `text` the citation form. `words` counts tokens,
    `constituents` are a term's content words, and `nested` is the frequency of the commonest
    longer term that holds the unit. `derived` marks uses as the stem of another word, and
    `label` what gets no entry of its own accord: a rare term, or a short line that is no term.
    """
    sentences: Sentences
    """The content words, as they are aligned."""
    first: Array
    last: Array
    unit: Array
    """Each occurrence's first and last content word, sorted by the first, and its row."""
    line_unit: Array
    """For each line, the unit that is all of it, or -1."""

    def occurrence_offsets(self) -> Array:
        """Where each sentence's occurrences start."""
        return np.searchsorted(self.first, self.sentences.offsets)

    def take(self, lines: Array) -> "Units":
        """The given lines alone, with the same table."""
        sentences, _ = self.sentences.take(lines)
        kept, places = Sentences(self.unit, self.occurrence_offsets()).take(lines)
        moves = sentences.offsets[:-1] - self.sentences.offsets[lines]
        shift = np.repeat(moves, np.diff(kept.offsets)).astype(np.int32)
        first, last = self.first[places] + shift, self.last[places] + shift
        return Units(self.table, sentences, first, last, kept.words, self.line_unit[lines])

    def save(self, folder: Path) -> None:
        self.table.to_parquet(folder / "units.parquet")
        occurrences = {name: getattr(self, name) for name in _OCCURRENCE_FIELDS}
        np.savez(folder / "occurrences.npz", **occurrences, **vars(self.sentences))

    @classmethod
    def load(cls, folder: Path) -> "Units":
        with np.load(folder / "occurrences.npz") as arrays:
            sentences = Sentences(arrays["words"], arrays["offsets"])
            return cls(read_units(folder), sentences, *(arrays[n] for n in _OCCURRENCE_FIELDS))


def read_units(folder: Path, columns: list[str] | None = None) -> pd.DataFrame:
    return pd.read_parquet(folder / "units.parquet", columns=columns)


def save_listed_units(texts: Iterable[str], folder: Path) -> None:
    """Units for the words of a list. No text counted them, so their frequency is 0."""
    table = pd.DataFrame({"text": pd.array(list(texts), "str")})
    table["key"] = table["text"].map(entry_key).astype("str")
    table = table.drop_duplicates("key", ignore_index=True)
    table["words"] = table["text"].str.count(" ") + 1
    table["constituents"] = [[]] * len(table)
    table = table.assign(pos=UNTAGGED, derived=False, label=False, pmi=np.nan, pattern="")
    table.assign(frequency=0, nested=0).to_parquet(folder / "units.parquet")


def distinct_keys(table: pd.DataFrame) -> tuple[Array, pd.Index]:
    """Each row's number among the distinct keys, and those keys."""
    numbers, keys = pd.factorize(table["key"])
    return numbers, keys


def find_units(text: TaggedText, language: Language, settings: Terms) -> Units:
    analyses = describe_analyses(text, language)
    cited = analyses["key"].map(cite_words(analyses, language))
    analyses["cited"] = cited.astype("str").fillna(analyses["form"].str.lower())
    sentences, places = content_sentences(text, analyses)
    words, word_spans = _word_units(text.tokens[places], analyses)
    searched = text if settings.enabled else TaggedText.collect([], [])
    terms, spans = identify_terms(searched, analyses, language, settings)

    holders = terms.explode("constituents").groupby("constituents")["frequency"].max()
    words["nested"] = words["key"].map(holders).fillna(0).astype(np.int64)
    terms = terms.assign(
        pos=UNTAGGED if (analyses["tag"] == UNTAGGED).any() else "NOUN",
        derived=False,
    )
    table = pd.concat([words, terms], ignore_index=True).astype({"text": "str", "words": np.int64})
    table["key"] = table["text"].map(entry_key).astype("str")

    term_first = np.searchsorted(places, spans.starts)
    term_last = np.searchsorted(places, spans.starts + spans.sizes) - 1
    has_content = term_last >= term_first
    first = np.concatenate([word_spans.starts, term_first[has_content]])
    last = np.concatenate([word_spans.starts, term_last[has_content]])
    unit = np.concatenate([word_spans.units, spans.units[has_content] + len(words)])
    order = np.argsort(first, kind="stable")

    starts = np.concatenate([places[word_spans.starts], spans.starts[has_content]])
    sizes = np.concatenate([word_spans.sizes, spans.sizes[has_content]])
    own = ~table["derived"].to_numpy(bool)[unit]
    line_unit = _line_units(
        Spans(starts[own], sizes[own], unit[own]), *short_lines(text, analyses, settings.max_words)
    )
    first, last, unit = (array[order].astype(np.int32) for array in (first, last, unit))
    return Units(table, sentences, first, last, unit, line_unit)


def _line_units(spans: Spans, line_starts: Array, line_sizes: Array) -> Array:
    short = np.flatnonzero(line_sizes)
    opening = np.flatnonzero(np.isin(spans.starts, line_starts[short], kind="table"))
    lines = short[np.searchsorted(line_starts[short], spans.starts[opening])]
    fills = spans.sizes[opening] == line_sizes[lines]
    units = np.full(len(line_starts), -1, np.int32)
    units[lines[fills]] = spans.units[opening[fills]]
    return units


def _word_units(tokens: Array, analyses: pd.DataFrame) -> tuple[pd.DataFrame, Spans]:
    used = analyses[analyses["content"] & (analyses["count"] > 0)]
    stems = used[used["stem"] != ""]
    uses = pd.concat(
        [
            used.assign(text=used["cited"], derived=False),
            stems.assign(text=stems["stem"], key=stems["stem"], tag="NOUN", derived=True),
        ]
    ).rename(columns={"tag": "pos"})
    groups = uses.groupby(["key", "pos", "derived"])
    table = groups.agg(text=("text", "first"), frequency=("count", "sum")).reset_index()
    rows = np.full((len(analyses), 2), -1, np.int32)
    rows[uses.index, uses["derived"].to_numpy(int)] = groups.ngroup()
    found = rows[tokens].ravel()
    occurring = np.flatnonzero(found >= 0)
    table = table.assign(
        words=1, label=False, pmi=np.nan, pattern="", constituents=[[]] * len(table)
    )
    return table, Spans(occurring // 2, np.ones(len(occurring), np.int8), found[occurring])
