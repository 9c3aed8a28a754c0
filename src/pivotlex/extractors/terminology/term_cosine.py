"""The cosine baseline of Yu and Zhang (2022).

score(s, t) = cos(mean of the vectors of s's words, mean of the vectors of t's words)
"""

from pivotlex.extractors.terminology.settings import TermCosine
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs
from pivotlex.representations.term_pairs import find_pairs


def extract(inputs: Inputs, settings: TermCosine) -> Lexicon:
    pairs = find_pairs(inputs, settings)
    return pairs.lexicon(pairs.cosines)
