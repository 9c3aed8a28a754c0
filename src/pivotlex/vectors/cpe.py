"""The controlled predictive effect of a source word on a target word (Choe, Park and Kim 2020).

    CPE(y | x) = p(y | x) - Σ p(y | x′) p(x′ | x)        p(y | x) = #(x, y) / #(x)

The sum runs over the commonest source words x′ ≠ x, and subtracts what co-occurring words explain.
As in word2word, #(x, y) counts pairs of tokens, so a word that a sentence repeats counts again.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.terms.words import Sentences
from pivotlex.vectors.sparse import (
    divide_rows,
    from_cells,
    keep,
    pair_products,
    row_numbers,
    values_at,
)


@dataclass(frozen=True)
class PredictiveEffects:
    translations: csr_array
    """p(y | x), as sources × targets."""
    companions: csr_array
    """p(x′ | x), as sources × confounders."""
    explained: csr_array
    """p(y | x′), as targets × confounders."""

    @classmethod
    def count(
        cls, source: Sentences, target: Sentences, shape: tuple[int, int], confounders: int
    ) -> "PredictiveEffects":
        """`shape` holds the sizes of the two vocabularies."""
        sources, targets = _token_counts(source, shape[0]), _token_counts(target, shape[1])
        frequencies = np.bincount(source.words, minlength=shape[0])
        commonest = np.argsort(frequencies, kind="stable")[::-1][:confounders]
        given_source = divide_rows(sources.T.tocsr(), frequencies)
        translations, companions = given_source @ targets, given_source @ sources[:, commonest]
        is_other = commonest[companions.indices] != row_numbers(companions)
        translations.sort_indices()
        return cls(translations, keep(companions, is_other), translations[commonest].T.tocsr())

    def of(self, rows: Array, columns: Array) -> Array:
        """The CPE of each pair of a source and a target."""
        # A target's row is far longer than a source's, so sort by target to expand each once.
        order = np.argsort(columns, kind="stable")
        effects = values_at(self.translations, rows, columns)
        effects[order] -= pair_products(
            self.explained, self.companions, columns[order], rows[order]
        )
        return effects


def _token_counts(text: Sentences, vocabulary: int) -> csr_array:
    """Sentences × words."""
    lines = np.repeat(np.arange(len(text)), np.diff(text.offsets))
    return from_cells(lines, text.words, np.ones(len(lines)), (len(text), vocabulary))
