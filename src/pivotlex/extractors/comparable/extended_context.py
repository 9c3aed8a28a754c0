"""The extended approach, EA (Déjean and Gaussier 2002; Seo 2015, equation 2.1).

    sim(s, t) = Σ over the k nearest source words s′ of cos(s, s′) × cos(translated s′, t)

Neighbours are found by their whole contexts, so words that the seed lacks count too.
"""

from pivotlex.extractors.comparable.settings import ExtendedContext
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.synonyms import extension, nearest_through
from pivotlex.representations.windows import ComparableTexts
from pivotlex.vectors.sparse import strongest


def extract(inputs: Inputs, settings: ExtendedContext) -> Lexicon:
    texts = ComparableTexts.read(inputs, settings)
    source, target = texts.translated(texts.seed())
    contexts = strongest(texts.source.contexts, settings.context_size)
    weights = extension(contexts, texts.source.frequency, settings, inputs.threads)
    scores = nearest_through(weights, source, target, inputs.limits.top_k, inputs.threads)
    return texts.lexicon(scores)
