"""The pivot context-based approach for multi-words, PCAM (Seo 2015, section 2.2.2).

Each term is added to its sentences as one more word, and PCA does the rest.
"""

from pivotlex.extractors import pivot_context
from pivotlex.extractors.inputs import Inputs
from pivotlex.lexicon.table import Lexicon
from pivotlex.settings.methods.pivot import PivotContext


def extract(inputs: Inputs, settings: PivotContext) -> Lexicon:
    return pivot_context.extract(inputs, settings, terms=True)
