"""An extractor's inputs: the two vocabularies, and their links and counts with the pivots."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.alignment.messages import message_pairs
from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.lexicon.keys import locate
from pivotlex.lexicon.table import Lexicon
from pivotlex.settings.languages import Language, language
from pivotlex.settings.methods import Association
from pivotlex.settings.stages import Entries
from pivotlex.terms.units import Units, read_units
from pivotlex.terms.vocabulary import entry_sentences
from pivotlex.terms.wanted import read_wanted
from pivotlex.terms.words import Sentences
from pivotlex.vectors.association import associate_each
from pivotlex.vectors.counts import Cooccurrence
from pivotlex.vectors.embeddings import WordVectors
from pivotlex.vectors.sparse import count_cells, grouping

_ALL = slice(None)


@dataclass(frozen=True)
class Side:
    """The source or the target language."""

    language: Language
    files: Mapping[str, Any]
    """The rule's inputs for this language: `units` is its `source_units` or `target_units`."""

    @cached_property
    def entries(self) -> pd.DataFrame:
        return pd.read_parquet(self.files["vocabulary"])

    @cached_property
    def keys(self) -> pd.Index:
        return pd.Index(self.entries["key"])

    def locate(self, texts: Iterable[str]) -> Array:
        """The row of each word as someone typed it, or -1."""
        return locate(texts, self.keys, self.language.spelling)

    def sentences(self, name: str, kept: Array) -> Sentences:
        """The text of an input, as rows of the entries for which `kept` holds."""
        return entry_sentences(list(map(Units.load, self.files[name])), self.entries, kept)

    def embedding(self, name: str = "embedding") -> tuple[Array, Array]:
        """The rows of the entries that have a vector, the commonest first; and their vectors."""
        space = WordVectors.load(self.files[name])
        return self.keys.get_indexer(space.keys), space.vectors

    def rows_of(self, keys: pd.Series | pd.Index) -> csr_array:
        """Entries × `keys`: adds up the rows that belong to each entry."""
        return grouping(self.keys.get_indexer(keys), len(self.entries)).T.tocsr()

    @cached_property
    def constituents(self) -> csr_array:
        """Entries × entries: each term's content words."""
        parts = self.entries["constituents"].explode().dropna()
        columns = self.keys.get_indexer(parts.astype("str"))
        return count_cells(parts.index.to_numpy(), columns, (len(self.entries),) * 2)


@dataclass(frozen=True)
class Inputs:
    files: Mapping[str, Any]
    """The inputs of the method's rule, by their names there: a path, or a list of them."""
    direction: Sequence[str]
    pivot_languages: Sequence[str]
    """The inputs `units`, `pivot_units`, `counts` and `links` have a path for each of these."""
    limits: Entries
    threads: int
    seed: Sequence[tuple[str, str]] = ()
    marks: Sequence[tuple[str, str, bool]] = ()
    """The review: a source, a target, and whether the pair is right."""

    @cached_property
    def source(self) -> Side:
        return self._side("source_", self.direction[0])

    @cached_property
    def target(self) -> Side:
        return self._side("target_", self.direction[1])

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.source, self.target

    def _side(self, prefix: str, code: str) -> Side:
        own = (name for name in self.files if name.startswith(prefix))
        files = {name.removeprefix(prefix): self.files[name] for name in own}
        return Side(language(code), defaultdict(list, files))

    def frequent(self, side: Side, *, terms: bool) -> Array:
        """Which entries are seen often enough to be listed, or are on the user's term list."""
        entries = side.entries
        # Frequency 0 passes: such an entry comes from the user's dictionary or vectors.
        enough = ~entries["label"] & ~entries["frequency"].between(1, self.limits.min_count - 1)
        is_listed = np.asarray(enough & (entries["is_single_token"] | terms))
        return is_listed | self.is_wanted if side is self.source else is_listed

    @cached_property
    def is_wanted(self) -> Array:
        """Which sources are on the user's term list."""
        texts = ("units", "parallel_units", "text_units")
        folders = sorted({folder for name in texts for folder in self.source.files[name]})
        return np.asarray(self.source.entries["key"].isin(read_wanted(folders)["key"]))

    @cached_property
    def pivots(self) -> pd.DataFrame:
        """The pivots' units: `language`, `key`, `pos`, `text`, `words` and `frequency`."""
        units = self.pivot_units(["key", "pos", "text", "words", "frequency"])
        merged = units.groupby(["language", "key", "pos"]).agg(
            text=("text", "first"), words=("words", "min"), frequency=("frequency", "sum")
        )
        return merged.reset_index().astype({"key": "str", "text": "str", "words": int})

    def pivot_units(self, columns: list[str]) -> pd.DataFrame:
        """The rows of every corpus's pivot side, with their `language`."""
        tables = [
            read_units(folder, columns).assign(language=pivot)
            for side in self.sides
            for pivot, folder in self._by_pivot(side, "pivot_units")
        ]
        empty = pd.DataFrame(columns=["language", *columns])
        return pd.concat(tables, ignore_index=True) if tables else empty

    @cached_property
    def pivot_lemmas(self) -> pd.MultiIndex:
        """The pivots' units by language and key, whatever their part of speech."""
        return pd.MultiIndex.from_frame(self.pivots[["language", "key"]]).unique()

    def contexts(self, side: Side, measure: Association, size: int) -> csr_array:
        """Entries × `pivot_lemmas`: the strongest associations over sentence pairs."""
        return self.contexts_by(side, {measure: size})[0]

    def contexts_by(self, side: Side, sizes: Mapping[Association, int]) -> list[csr_array]:
        """The same for several measures."""
        shape = (len(side.entries), len(self.pivot_lemmas))
        totals = [csr_array(shape, dtype=np.float32) for _ in sizes]
        for pivot, counts, *units in self._by_pivot(side, "counts", "units", "pivot_units"):
            found = associate_each(Cooccurrence.load(counts), sizes, self.threads)
            own, other = (pd.factorize(read_units(folder, ["key"])["key"])[1] for folder in units)
            lemmas = pd.MultiIndex.from_product([[pivot], other])
            columns = grouping(self.pivot_lemmas.get_indexer(lemmas), len(self.pivot_lemmas))
            rows = side.rows_of(own)
            totals = [total + rows @ m @ columns for total, m in zip(totals, found, strict=True)]
        return totals

    def pivot_links(self, side: Side) -> UnitLinks:
        """Entries × `pivots`."""
        senses = pd.MultiIndex.from_frame(self.pivots[["language", "key", "pos"]])

        def columns(pivot: str, folder: Path) -> csr_array:
            units = read_units(folder, ["key", "pos"]).assign(language=pivot)
            places = senses.get_indexer(pd.MultiIndex.from_frame(units[list(senses.names)]))
            return grouping(places, len(senses))

        corpora = self._by_pivot(side, "links", "units", "pivot_units")
        parts = ((links, own, columns(pivot, other)) for pivot, links, own, other in corpora)
        return _sum_links(side, parts, len(senses))

    def _by_pivot(self, side: Side, *names: str) -> Iterator[tuple[Any, ...]]:
        return zip(self.pivot_languages, *(side.files[name] for name in names), strict=True)

    @cached_property
    def direct_links(self) -> UnitLinks:
        """Sources × targets, from segments that share their pivot and from a direct corpus."""
        links = [*self.files.get("joined_links", []), *self.files["parallel_links"]]
        own, other = ([*side.files["units"], *side.files["parallel_units"]] for side in self.sides)
        columns = (self.target.rows_of(read_units(folder, ["key"])["key"]).T for folder in other)
        return _sum_links(self.source, zip(links, own, columns, strict=True), len(self.target.keys))

    def message_pairs(self, file_name: str) -> pd.DataFrame:
        """Those of one file in the corpora's folders."""
        folders = self._by_pivot(self.source, "bitexts"), self.target.files["bitexts"]
        through = {
            pivot: [own / file_name, other / file_name]
            for (pivot, own), other in zip(*folders, strict=True)
        }
        direct = [folder / file_name for folder in self.files["parallel_bitexts"]]
        return message_pairs(self.direction, through, direct)

    def locate_pairs(self, pairs: Sequence[tuple[str, str]]) -> tuple[Array, csr_array]:
        """The rows of those sources that are entries, and the pairs as sources × targets."""
        rows = self.source.locate(source for source, _ in pairs)
        columns = self.target.locate(target for _, target in pairs)
        matrix = count_cells(rows, columns, (len(self.source.keys), len(self.target.keys)))
        return np.unique(rows[rows >= 0]), matrix.minimum(1)

    def seed_pairs(self) -> csr_array:
        """The seed as sources × targets. It is an error if none of its pairs is usable."""
        _, pairs = self.locate_pairs(self.seed)
        if not self.seed:
            raise InputError(
                "every word of the seed is also in the gold list, and so is left out: give the "
                "gold list other words, or choose its `splits`"
            )
        if not pairs.nnz:
            raise InputError("no pair of the seed occurs in the text: are its columns swapped?")
        return pairs

    def lexicon(
        self, scores: csr_array, sources: Array | slice = _ALL, targets: Array | slice = _ALL
    ) -> Lexicon:
        """Ranks the scores of the entries that the two masks select."""
        source, target = self.source.entries["text"], self.target.entries["text"]
        return Lexicon.from_scores(scores, source[sources], target[targets], self.limits.top_k)


def _sum_links(side: Side, parts: Iterable[tuple[Path, Path, csr_array]], width: int) -> UnitLinks:
    """Each part has links, the units of their rows, and a matrix that renumbers their columns."""
    totals = [csr_array((len(side.entries), width), dtype=np.float32)] * len(UnitLinks._fields)
    for folder, units, columns in parts:
        rows, links = side.rows_of(read_units(units, ["key"])["key"]), UnitLinks.load(folder)
        totals = [total + rows @ m @ columns for total, m in zip(totals, links, strict=True)]
    return UnitLinks(*totals)
