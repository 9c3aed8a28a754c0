"""Words without parts of speech, for text that has neither a tagger nor a tagged translation."""

from collections.abc import Callable

import numpy as np
import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from pivotlex.settings.languages import Language
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.text import UNTAGGED, Analysis, TaggedText, analysis_table, frequencies

# Such a word may be a function word, so no term starts or ends with it. It keeps its own entry.
_COMMON_SHARE, _COMMON_COUNT = 0.005, 100


def tag_plainly(pieces: Pieces, language: Language) -> TaggedText:
    lemma_of = listed_lemmas(language)
    lemmas = [lemma_of(form) or language.spelling.lower(form) for form in pieces.forms]
    numbers = np.unique(np.array(lemmas, object), return_inverse=True)[1]
    counts = frequencies(numbers[pieces.tokens], len(lemmas))[numbers]
    is_common = counts >= max(_COMMON_COUNT, _COMMON_SHARE * len(pieces.tokens))

    def analyse(form: str, lemma: str, is_common: bool) -> Analysis:
        if not any(map(str.isalpha, form)):
            return nonword(form)
        return Analysis(form, lemma, UNTAGGED, features="Common=Yes" * is_common)

    analyses = analysis_table(map(analyse, pieces.forms, lemmas, is_common.tolist()))
    return TaggedText(analyses, pieces.tokens, pieces.spaced, pieces.offsets)


def nonword(form: str) -> Analysis:
    return Analysis(form, form, "NUM" if form[0].isdigit() else "PUNCT")


def listed_lemmas(language: Language) -> Callable[[str], str]:
    """Gives the lemma that simplemma's dictionary has for a form, or an empty string."""
    code = language.simplemma or language.code
    if code not in SUPPORTED_LANGUAGES:
        return lambda form: ""
    dictionary = simplemma.strategies.DictionaryLookupStrategy()
    return lambda form: dictionary.get_lemma(form.replace("’", "'"), code) or ""
