"""Triangulation: word links multiplied through the pivot, in both directions.

    forward(s, t)  = Σ P(p | s) P(t | p)
    backward(s, t) = Σ P(p | t) P(s | p)
    score          = forward × backward ^ backward_weight, lowered where the parts of speech differ

The sums run over pivot words p, each a lemma with a part of speech.
"""

from scipy.sparse import csr_array

from pivotlex.extractors.pivot.settings import Triangulation
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import (
    column_distributions,
    distributions,
    pair_products,
    row_numbers,
    with_values,
)

_CANDIDATES_PER_TARGET = 5


def extract(inputs: Inputs, settings: Triangulation) -> Lexicon:
    sources, targets = (inputs.frequent(side, terms=False) for side in inputs.sides)
    source = inputs.pivot_links(inputs.source).agreed[sources]
    target = inputs.pivot_links(inputs.target).agreed[targets]
    p_pivot_given_source, p_source_given_pivot = distributions(source), column_distributions(source)
    p_pivot_given_target, p_target_given_pivot = distributions(target), column_distributions(target)
    pool = _CANDIDATES_PER_TARGET * inputs.limits.top_k
    forward = nearest(p_pivot_given_source, p_target_given_pivot, pool, "dot", inputs.threads)
    rows = row_numbers(forward)
    backward = pair_products(p_source_given_pivot, p_pivot_given_target, rows, forward.indices)
    own, other = (
        side.entries.loc[mask, list(CONTENT_TAGS)].to_numpy()
        for side, mask in zip(inputs.sides, (sources, targets), strict=True)
    )
    same_tag = pair_products(csr_array(own), csr_array(other), rows, forward.indices)
    tag_weight = same_tag + settings.other_tag_weight * (1 - same_tag)
    scores = with_values(forward, forward.data * backward**settings.backward_weight * tag_weight)
    return inputs.lexicon(scores, sources, targets)
