"""Triangulation: word links multiplied through the pivot, in both directions.

    forward(s, t)  = Σ P(p | s) P(t | p)
    backward(s, t) = Σ P(p | t) P(s | p)
    score          = forward × backward ^ backward_weight, lowered where the parts of speech differ

The sums run over pivot words p, each a lemma with a part of speech.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from pivotlex.extractors.pivot.settings import Triangulation
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import distributions, pair_products, per_value, with_values

_CANDIDATES_PER_TARGET = 5


@dataclass(frozen=True)
class Conditionals:
    """Both are entries × pivots."""

    p_pivot_given_word: csr_array
    """P(pivot | entry)."""
    p_word_given_pivot: csr_array
    """P(entry | pivot)."""

    @classmethod
    def of(cls, links: csr_array) -> "Conditionals":
        pivot_totals = links.sum(axis=0)[links.indices]
        return cls(distributions(links), with_values(links, links.data / pivot_totals))


def extract(inputs: Inputs, settings: Triangulation) -> Lexicon:
    sources, targets = (inputs.frequent(side, terms=False) for side in inputs.sides)
    source = Conditionals.of(inputs.pivot_links(inputs.source).agreed[sources])
    target = Conditionals.of(inputs.pivot_links(inputs.target).agreed[targets])
    pool = _CANDIDATES_PER_TARGET * inputs.limits.top_k
    forward = nearest(
        source.p_pivot_given_word, target.p_word_given_pivot, pool, "dot", inputs.threads
    )
    rows = per_value(forward, np.arange(forward.shape[0]))
    backward = pair_products(
        source.p_word_given_pivot, target.p_pivot_given_word, rows, forward.indices
    )
    own, other = (
        side.entries.loc[mask, list(CONTENT_TAGS)].to_numpy()
        for side, mask in zip(inputs.sides, (sources, targets), strict=True)
    )
    same_tag = pair_products(csr_array(own), csr_array(other), rows, forward.indices)
    tag_weight = same_tag + settings.other_tag_weight * (1 - same_tag)
    scores = with_values(forward, forward.data * backward**settings.backward_weight * tag_weight)
    return inputs.lexicon(scores, sources, targets)
