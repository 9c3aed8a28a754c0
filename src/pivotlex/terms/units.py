"""Units: the words and terms of one side of a corpus, and where each occurs."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.lexicon.keys import keyed
from pivotlex.settings.languages import Language
from pivotlex.settings.spelling import Spelling
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.candidates import ShortLines
from pivotlex.terms.citation import cite_words
from pivotlex.terms.identification import Spans, identify_terms
from pivotlex.terms.positions import POSITIONS, count_positions
from pivotlex.terms.words import Sentences, content_places, describe_analyses, word_numbers

_OCCURRENCE_FIELDS = ("first", "last", "unit", "line_unit")


@dataclass(frozen=True)
class Units:
    table: pd.DataFrame
    """A row for each term, and for each word in each of its parts of speech.

    `key` is the folded spelling and `text` the citation form. `words` counts tokens,
    `constituents` are a term's content words, and `nested` is the frequency of the commonest
    longer term that holds the unit. `derived` marks uses as the stem of another word, and
    `label` what is not listed as a source: a rare term, a short line that is no term, or a foreign
    word. Each of `POSITIONS` has a count.
    """
    sentences: Sentences
    """The content words, as they are aligned."""
    first: Array
    last: Array
    unit: Array
    """Each occurrence's first and last content word, sorted by the first, and its row."""
    line_unit: Array
    """For each line, the unit that fills the whole line, or -1."""

    def occurrence_offsets(self) -> Array:
        """Where each sentence's occurrences start."""
        return np.searchsorted(self.first, self.sentences.offsets.astype(self.first.dtype))

    def take(self, lines: Array) -> "Units":
        """Only these lines, with the same table."""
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
            occurrences = (arrays[name] for name in _OCCURRENCE_FIELDS)
            return cls(read_units(folder), read_sentences(folder), *occurrences)


def read_sentences(folder: Path) -> Sentences:
    with np.load(folder / "occurrences.npz") as arrays:
        return Sentences(arrays["words"], arrays["offsets"])


def read_units(folder: Path, columns: list[str] | None = None) -> pd.DataFrame:
    return pd.read_parquet(folder / "units.parquet", columns=columns)


def save_listed_units(texts: Iterable[str], spelling: Spelling, folder: Path) -> None:
    """Units for the words of a list. No text counted them, so their frequency is 0."""
    table = pd.DataFrame({"text": pd.array(list(texts), "str")})
    table["key"] = keyed(table["text"], spelling.key)
    table = table.drop_duplicates("key", ignore_index=True)
    table["words"] = table["text"].str.count(" ") + 1
    table["constituents"] = [[]] * len(table)
    table = table.assign(pos=UNTAGGED, derived=False, label=False, pmi=np.nan, pattern="")
    table = table.assign(**dict.fromkeys(POSITIONS, np.float32(0)))
    table.assign(frequency=0, nested=0).to_parquet(folder / "units.parquet")


def find_units(text: TaggedText, language: Language, settings: TermIdentification) -> Units:
    analyses = describe_analyses(text, language)
    cited = analyses["key"].map(cite_words(analyses, language))
    analyses["cited"] = cited.astype("str").fillna(analyses["form"].str.lower())
    is_capital = analyses["form"].str.match(r"\p{Lu}")
    is_acronym = analyses["lemma"].str.fullmatch(r"[\p{Lu}\pN]+")
    analyses["has_capital"] = is_capital & ~is_acronym & (not language.spelling.noun_capitals)
    words, word_rows = _word_units(analyses)
    searched = text if settings.enabled else TaggedText.collect([], [])
    terms, spans = identify_terms(searched, analyses, language, settings)

    nested = terms.explode("constituents").groupby("constituents")["frequency"].max()
    words["nested"] = words["key"].map(nested).fillna(0).astype(np.int64)
    terms = terms.assign(
        pos=UNTAGGED if (analyses["tag"] == UNTAGGED).any() else "NOUN",
        derived=False,
    )
    table = pd.concat([words, terms], ignore_index=True).astype({"text": "str", "words": np.int64})
    table["key"] = keyed(table["text"], language.spelling.key)
    spans = spans._replace(units=spans.units + len(words))
    return _locate(text, analyses, table, word_rows, spans, ShortLines(analyses, settings))


def _locate(
    text: TaggedText,
    analyses: pd.DataFrame,
    table: pd.DataFrame,
    word_rows: Array,
    terms: Spans,
    short_lines: ShortLines,
) -> Units:
    """Finds the occurrences of the table's rows, a part of the text at a time."""
    numbers, is_own = word_numbers(analyses), ~table["derived"].to_numpy(bool)
    found, before, positions = [], 0, np.zeros((len(table), len(POSITIONS)), np.float32)
    for start, part in text.parts():
        places = content_places(part, analyses)
        bounds = np.array([start, start + len(part.tokens)], terms.starts.dtype)
        own = slice(*np.searchsorted(terms.starts, bounds))
        own_terms = Spans(terms.starts[own] - start, terms.sizes[own], terms.units[own])
        first, last, every = _occurrences(places, word_rows[part.tokens[places]], own_terms)
        whole = Spans(*(array[is_own[every.units]] for array in every))
        positions += count_positions(part, analyses, every, len(table))
        occurrences = (first + before, last + before, every.units)
        line_unit = _line_units(whole, *short_lines.of(part))
        sizes = np.diff(np.searchsorted(places, part.offsets))
        found.append((numbers[part.tokens[places]], sizes, *occurrences, line_unit))
        before += len(places)
    content, sizes, *arrays = map(np.concatenate, zip(*found, strict=True))
    table = table.assign(**dict(zip(POSITIONS, positions.T, strict=True)))
    return Units(table, Sentences(content, np.concatenate([[0], np.cumsum(sizes)])), *arrays)


def _occurrences(places: Array, word_rows: Array, terms: Spans) -> tuple[Array, Array, Spans]:
    """The first and the last content word of every unit, sorted by the first; and its span."""
    words = np.flatnonzero(word_rows.ravel() >= 0)
    term_first = np.searchsorted(places, terms.starts)
    term_last = np.searchsorted(places, terms.starts + terms.sizes) - 1
    has_content = term_last >= term_first
    word, ones = words // 2, np.ones(len(words), np.int8)
    of_words: list[Array] = [word, word, places[word], ones, word_rows.ravel()[words]]
    fields = zip(of_words, [term_first, term_last, *terms], strict=True)
    first, *rest = (np.concatenate([a, b[has_content]], dtype=np.int32) for a, b in fields)
    order = np.argsort(first, kind="stable")
    last, starts, sizes, units = (array[order] for array in rest)
    return first[order], last, Spans(starts, sizes, units)


def _line_units(spans: Spans, line_starts: Array, line_sizes: Array) -> Array:
    short = np.flatnonzero(line_sizes)
    opening = np.flatnonzero(np.isin(spans.starts, line_starts[short], kind="table"))
    lines = short[np.searchsorted(line_starts[short], spans.starts[opening])]
    fills = spans.sizes[opening] == line_sizes[lines]
    units = np.full(len(line_starts), -1, np.int32)
    units[lines[fills]] = spans.units[opening[fills]]
    return units


def _word_units(analyses: pd.DataFrame) -> tuple[pd.DataFrame, Array]:
    """The words; and for each analysis its row and its stem's, or -1."""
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
    # Amid another script, a Latin word in lower case was left untranslated, or is code.
    is_latin = table["text"].str.contains(r"\p{Latin}")
    is_foreign = table["text"].str.fullmatch("[a-z]+") & (
        table["frequency"] @ np.where(is_latin, 1, -1) < 0
    )
    table = table.assign(
        words=1, label=is_foreign, pmi=np.nan, pattern="", constituents=[[]] * len(table)
    )
    return table, rows
