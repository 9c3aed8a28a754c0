"""The pivots as the dimensions of vectors, and how they relate to one another."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array
from pivotlex.ranker.features.parts import padded_parts
from pivotlex.ranker.features.spelling import spelled
from pivotlex.representations.inputs import Inputs
from pivotlex.settings.languages import language
from pivotlex.terms.positions import POSITIONS
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.sparse import distributions, grouping, per_value, strongest, with_values


class Pivots:
    """A sense is a pivot lemma with a part of speech.

    The `to_` matrices sum senses into lemmas, stems or tags. Other attributes are by lemma.
    """

    def __init__(self, inputs: Inputs, links: list[UnitLinks]) -> None:
        """`links` are the source's and the target's."""
        senses, lemmas = inputs.pivots, inputs.pivot_lemmas
        numbers = lemmas.get_indexer(pd.MultiIndex.from_frame(senses[["language", "key"]]))
        self.to_lemmas = grouping(numbers, len(lemmas))
        first = language([*inputs.pivot_languages, inputs.direction[0]][0])
        numbers, stems = pd.factorize(senses["language"] + senses["key"].str[: first.root_letters])
        self.to_stems = grouping(numbers, len(stems))
        numbers = pd.Index(CONTENT_TAGS).get_indexer(senses["pos"])
        self.to_tags = grouping(numbers, len(CONTENT_TAGS))

        # The empty last name is for entries without a pivot, whose index is -1.
        self.names = pd.Series([*lemmas.get_level_values("key").tolist(), ""], dtype="str")
        self.is_term = self.to_lemmas.T @ (senses["words"] > 1).to_numpy(float) > 0
        self.language = first
        self.spellings = spelled(self.names[:-1].where(~self.is_term, ""), first)
        units = inputs.pivot_units(["key", "pos", "constituents", "frequency", *POSITIONS])
        units.index = lemmas.get_indexer(pd.MultiIndex.from_frame(units[["language", "key"]]))
        self.parts = _parts(units, lemmas)
        self.tags = units.sort_values("frequency", kind="stable").groupby(level=0)["pos"].last()
        totals = units[["frequency", *POSITIONS]].astype(float).groupby(level=0).sum()
        self.positions = totals.div(totals.pop("frequency") + 1, axis=0)

        word_links = [
            own.agreed[(side.entries["words"] == 1).to_numpy()] @ self.to_lemmas
            for own, side in zip(links, inputs.sides, strict=True)
        ]
        self.linked = [
            words.sum(axis=0) + own.whole.sum(axis=0) @ self.to_lemmas
            for words, own in zip(word_links, links, strict=True)
        ]
        same_stem = distributions(self.to_lemmas.T.tocsr() @ self.to_stems)
        self.paraphrases = _paraphrases(word_links, same_stem)


def _parts(units: pd.DataFrame, lemmas: pd.MultiIndex) -> Array:
    """Each lemma's content words, as `padded_parts`."""
    terms = units[~units.index.duplicated()].sort_index()
    words = terms[["language", "constituents"]].explode("constituents").dropna().astype("str")
    found = lemmas.get_indexer(pd.MultiIndex.from_frame(words))
    return padded_parts(words.index.to_numpy(int), found, len(lemmas))


def _paraphrases(word_links: list[csr_array], stems: csr_array) -> csr_array:
    """Pivots × pivots: P(paraphrase | pivot), by a shared translation or a shared stem."""
    trips = [
        strongest(distributions(links.T.tocsr(), 1), 10) @ strongest(distributions(links, 1), 10)
        for links in word_links
    ]
    linked = word_links[0].sum(axis=0) + word_links[1].sum(axis=0)
    of_stem = distributions(with_values(stems, np.sqrt(per_value(stems, linked))).T.tocsr())
    return distributions(strongest(trips[0] + trips[1] + 0.4 * stems @ strongest(of_stem, 5), 20))
