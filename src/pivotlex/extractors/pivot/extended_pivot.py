"""The extended pivot context-based approach, EPCA (Seo 2015, equation 4.1).

    sim(s, t) = Σ over the k nearest source words s′ of cos(s, s′) × cos(s′, t)

The vectors are those of `pivot-context`.
"""

from pivotlex.extractors.pivot.settings import ExtendedPivot
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.synonyms import extension, nearest_through


def extract(inputs: Inputs, settings: ExtendedPivot) -> Lexicon:
    sources, targets = listed = [inputs.frequent(side, terms=False) for side in inputs.sides]
    source, target = (
        inputs.contexts(side, settings.association, settings.context_size)[rows]
        for side, rows in zip(inputs.sides, listed, strict=True)
    )
    frequency = inputs.source.entries["frequency"].to_numpy()[sources]
    weights = extension(source, frequency, settings, inputs.threads)
    scores = nearest_through(weights, source, target, inputs.limits.top_k, inputs.threads)
    return inputs.lexicon(scores, sources, targets)
