"""The pivot-based approach, PA (Seo 2015, section 2.1.3).

Two dictionaries are joined on their pivot words. With P(w) a word's translations in the pivot,

    score(s, t) = 2 |P(s) ∩ P(t)| / (|P(s)| + |P(t)|)
"""

from scipy.sparse import csr_array

from pivotlex.errors import InputError
from pivotlex.extractors.pivot.settings import DictionaryPivot
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.dictionaries import Dictionaries
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import distributions, keep_rows


def extract(inputs: Inputs, settings: DictionaryPivot) -> Lexicon:
    if settings.induce:
        source, target = (_induced(inputs, side, settings.induce) for side in inputs.sides)
    else:
        dictionaries = Dictionaries(inputs)
        _check_shared_pivot(*dictionaries.languages)
        source, target = map(dictionaries.translations, inputs.sides)
    scores = nearest(source, target, inputs.limits.top_k, "dice", inputs.threads)
    return inputs.lexicon(scores)


def _induced(inputs: Inputs, side: Side, least: float) -> csr_array:
    links = keep_rows(inputs.pivot_links(side).agreed, inputs.frequent(side, terms=False))
    return (distributions(links) >= least).astype(links.dtype)


def _check_shared_pivot(of_source: set[str], of_target: set[str]) -> None:
    if not of_source & of_target:
        source, target = (", ".join(sorted(codes)) or "nothing" for codes in (of_source, of_target))
        raise InputError(
            f"the dictionaries share no pivot: they translate the source language into {source} "
            f"and the target language into {target}"
        )
