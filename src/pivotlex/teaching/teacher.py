"""The teacher: a tagged text, and the links from its translation's words to its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.alignment.aligner import align
from pivotlex.compiled import Array
from pivotlex.settings.languages import UNKNOWN_LANGUAGE, Language, language
from pivotlex.settings.stages import Alignment
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.words import Sentences, describe_analyses, word_numbers
from pivotlex.vectors.counts import Cooccurrence, incidence
from pivotlex.vectors.sparse import (
    distributions,
    divide_rows,
    from_cells,
    keep,
    pair_products,
    row_best,
    with_values,
)

_LEAST_WEIGHT = 0.2
TAGS = ("NOUN", "VERB", "ADJ", "ADV", "ADP", "DET", "PRON", "CCONJ", "NUM", "PART")
CONTENT = 4
"""The first so many of `TAGS` are those of content words."""


@dataclass(frozen=True)
class TokenLinks:
    """For each token of the taught text, its strongest link."""

    places: Array
    """The teacher's token."""
    weights: Array
    """From 0, where there is no link, to 1."""


@dataclass(frozen=True)
class Teacher:
    text: TaggedText
    language: Language

    @classmethod
    def load(cls, folders: Sequence[Path], code: str | None) -> "Teacher":
        """Of one tagged text, or of none."""
        text = TaggedText.load(folders[0]) if folders else TaggedText.collect([], [])
        return cls(text, language(code or UNKNOWN_LANGUAGE))

    @cached_property
    def analyses(self) -> pd.DataFrame:
        """Also with `word`, and with `class`, an index into `TAGS`."""
        table = describe_analyses(self.text, self.language)
        classes = pd.Index(TAGS).get_indexer(table["tag"].replace("PROPN", "NOUN"))
        is_other = (classes < 0) | ((classes < CONTENT) & ~table["content"])
        classes = np.where(is_other, TAGS.index("PART"), classes)
        return table.assign(word=word_numbers(table), **{"class": classes})

    def column(self, name: str) -> Array:
        """For each token."""
        return np.asarray(self.analyses[name].to_numpy()[self.text.tokens])

    def sentences(self, kept: Array) -> tuple[Sentences, Array]:
        """The tokens for which `kept` holds, and their places."""
        places = np.flatnonzero(kept)
        offsets = np.searchsorted(places, self.text.offsets)
        return Sentences(self.column("word")[places], offsets), places

    def link(self, words: Array, offsets: Array, threads: int) -> TokenLinks:
        """`words` numbers the taught tokens, with -1 for punctuation. Its first lines are ours."""
        offsets = offsets[: len(self.text.offsets)]
        own_places = np.flatnonzero(words[: offsets[-1]] >= 0)
        own = Sentences(words[own_places].astype(np.int32), np.searchsorted(own_places, offsets))
        is_word = self.analyses["form"].str.contains(r"[\pL\pN]").to_numpy()
        other, other_places = self.sentences(is_word[self.text.tokens])
        links = align(own, other, Alignment(), threads)
        strengths, partners = np.sqrt(links.forward * links.backward), other_places[links.right]
        # An inflected word also links to the function words that its affixes stand for.
        order = np.argsort(strengths * (1 + 2 * self.column("content")[partners]), kind="stable")
        places, weights = np.zeros(offsets[-1], np.int64), np.zeros(offsets[-1], np.float32)
        linked = own_places[links.left[order]]
        places[linked], weights[linked] = partners[order], strengths[order]
        return TokenLinks(places, weights)

    def commonest_partners(self, text: TaggedText, links: TokenLinks) -> list[str]:
        """For each of the text's analyses, the lemma that it links to most, if any."""
        lemmas, names = pd.factorize(self.analyses["lemma"])
        cells = text.tokens[: len(links.places)], lemmas[self.text.tokens[links.places]]
        best, weights = row_best(
            from_cells(*cells, links.weights, (len(text.analyses), len(names)))
        )
        return list(np.where(weights > _LEAST_WEIGHT, np.append(names, "")[best], ""))


@dataclass(frozen=True)
class LinkedForms:
    """The distinct forms of the taught text, and the teacher's senses that translate them.

    A sense is a content word with its part of speech.
    """

    texts: list[str]
    tokens: Array
    """Each token's place in `texts`, or -1 if it is no word."""
    offsets: Array
    links: TokenLinks
    teacher: Teacher

    @cached_property
    def _linked(self) -> tuple[Array, Array, Array]:
        """Of the links to content words: the form, the teacher's analysis and the weight."""
        places, weights = self.links.places, self.links.weights
        is_kept = self.teacher.column("content")[places] & (weights > _LEAST_WEIGHT)
        kept = np.flatnonzero(is_kept & (self.tokens[: len(places)] >= 0))
        return self.tokens[kept], self.teacher.text.tokens[places[kept]], weights[kept]

    @cached_property
    def _senses(self) -> Array:
        """For each of the teacher's analyses, or -1."""
        table = self.teacher.analyses
        numbers = pd.factorize(table["word"] * len(TAGS) + table["class"])[0]
        return np.where(table["content"], numbers, -1)

    def by_class(self, is_counted: Array | None = None) -> Array:
        """Forms × content tags: the links to those of the teacher's analyses that are counted."""
        rows, analyses, weights = self._linked
        weights = weights if is_counted is None else weights * is_counted[analyses]
        classes = self.teacher.analyses["class"].to_numpy()[analyses]
        return np.asarray(from_cells(rows, classes, weights, (len(self.texts), CONTENT)).toarray())

    @cached_property
    def translations(self) -> csr_array:
        """Forms × senses: the links to a form's main translations."""
        rows, analyses, weights = self._linked
        shape = (len(self.texts), self._senses.max(initial=0) + 1)
        links = from_cells(rows, self._senses[analyses], weights, shape)
        return keep(links, distributions(links, 0.5).data > 0.1)

    def fewer_links(self, ones: Array, others: Array) -> Array:
        links = self.translations.sum(axis=1)
        return np.asarray(np.minimum(links[ones], links[others]))

    @cached_property
    def _line_shares(self) -> csr_array:
        """Forms × senses: the share of a form's lines that have the sense, beyond chance."""
        other, (height, width) = self.teacher.text, self.translations.shape
        together = Cooccurrence.count(
            incidence(self.tokens, self.offsets[: len(other.offsets)], height),
            incidence(self._senses[other.tokens], other.offsets, width),
            threads=1,
        )
        shares = divide_rows(together.joint, np.maximum(together.row_counts, 1))
        shares.data -= together.column_counts[shares.indices] / together.sentences
        return shares

    def likeness(self, ones: Array, others: Array) -> Array:
        """The share of one form's lines that have a translation of the other, either way round.

        Unlike their links, this can be measured for a form that is seen once.
        """
        translates = with_values(self.translations, np.ones(self.translations.nnz))
        shares = (
            pair_products(self._line_shares, translates, *each)
            for each in ((ones, others), (others, ones))
        )
        return np.asarray(np.maximum(*shares))
