"""The context-based approach, CA (Rapp 1995, Fung 1998; Seo 2015, section 2.1.1).

A word's vector holds its association with the words in a window around it. The seed carries
source vectors into the target language, where they are compared with the target words' vectors.
"""

from pivotlex.extractors.comparable.settings import Context
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.windows import ComparableTexts
from pivotlex.vectors.neighbours import nearest


def extract(inputs: Inputs, settings: Context) -> Lexicon:
    texts = ComparableTexts.read(inputs, settings)
    source, target = texts.translated(texts.seed())
    scores = nearest(source, target, inputs.limits.top_k, settings.similarity, inputs.threads)
    return texts.lexicon(scores)
