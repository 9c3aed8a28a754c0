"""The pivot context-based approach for multi-words, PCAM (Seo 2015, section 2.2.2).

Each term is added to its sentences as one more word, and PCA does the rest.
"""

from pivotlex.extractors.pivot import pivot_context
from pivotlex.extractors.pivot.settings import PivotMultiword
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs


def extract(inputs: Inputs, settings: PivotMultiword) -> Lexicon:
    return pivot_context.extract(inputs, settings, terms=True)
