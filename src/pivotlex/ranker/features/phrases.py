"""Phrase links from co-occurrence in a direct corpus, which its word links miss.

The aligner ties a word to one word, so a compound reaches only part of the term that translates
it. A term is linked too if it shares sentences with the source better than any of its words does.
"""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.term_vectors import entry_words
from pivotlex.terms.units import Units
from pivotlex.terms.vocabulary import entry_sentences
from pivotlex.vectors.overlap import Overlap
from pivotlex.vectors.sparse import keep, row_numbers, values_at, with_values

_LEAST_DICE, _LEAST_SHARED = 0.1, 2


def links_with_phrases(inputs: Inputs) -> UnitLinks:
    links = inputs.direct_links
    if not inputs.source.files["parallel_units"]:
        return links
    return links._replace(whole=links.whole.maximum(_phrase_links(inputs)))


def _phrase_links(inputs: Inputs) -> csr_array:
    units = [Units.load(side.files["parallel_units"][0]) for side in inputs.sides]
    lines = [
        entry_sentences([own], side.entries, side.entries["frequency"].to_numpy() >= _LEAST_SHARED)
        for own, side in zip(units, inputs.sides, strict=True)
    ]
    shape = len(inputs.source.keys), len(inputs.target.keys)
    overlap = Overlap.count(lines, shape, _frequent, inputs.threads)
    dice = overlap.dice
    rows, columns = row_numbers(dice), dice.indices
    # A single word is compared with itself, so only terms pass.
    is_better = np.ones(dice.nnz, bool)
    for part in entry_words(units[1], inputs.target.keys)[columns].T:
        is_better &= (part < 0) | (dice.data > values_at(dice, rows, np.maximum(part, 0)))
    links = overlap.shared(rows, columns, dice.data) * dice.data
    return keep(with_values(dice, links), is_better)


def _frequent(dice: csr_array, shared: csr_array) -> csr_array:
    return keep(dice, (dice.data >= _LEAST_DICE) & (shared.data >= _LEAST_SHARED))
