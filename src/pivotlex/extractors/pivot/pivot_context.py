"""The pivot context-based approach, PCA (Seo 2015, chapter 3).

A word's vector holds its association with each pivot word over the sentence pairs of its own
corpus. Source and target vectors so share their dimensions, and are compared directly.
"""

from pivotlex.extractors.pivot.settings import PivotContext
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.neighbours import nearest


def extract(inputs: Inputs, settings: PivotContext, *, terms: bool = False) -> Lexicon:
    sources, targets = (inputs.frequent(side, terms=terms) for side in inputs.sides)
    source, target = (
        inputs.contexts(s, settings.association, settings.context_size) for s in inputs.sides
    )
    scores = nearest(
        source[sources], target[targets], inputs.limits.top_k, settings.similarity, inputs.threads
    )
    return inputs.lexicon(scores, sources, targets)
