"""Truecasing: the models see a word as it is written inside a sentence."""

from collections import Counter

import numpy as np
import regex

from pivotlex.compiled import Array
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.text.tokens import (
    JOINER,
    LITERAL,
    TERM_START,
    is_markup,
    model_form,
    strip_joiners,
)

_STOP = regex.compile(rf"{JOINER}?\p{{Sentence_Terminal}}+")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")


def opens_sentence(text: TokenisedText) -> Array:
    """Marks the first word of each line, and the first after each full stop."""
    is_word = text.mask(
        lambda t: (_LETTER_OR_DIGIT.search(t) or model_form(t) == LITERAL) and not is_markup(t)
    )
    words_before = np.cumsum(is_word) - is_word
    starts = np.append(text.mask(_STOP.fullmatch), True)
    starts[text.offsets] = True
    return np.asarray(is_word & (words_before == np.maximum.accumulate(words_before * starts[:-1])))


def find_names(text: TokenisedText) -> set[str]:
    """The words that have a capital inside sentences more often than not."""
    inside = np.bincount(text.words[~opens_sentence(text)], minlength=len(text.vocabulary))
    counts = Counter(dict(zip(text.vocabulary, inside.tolist(), strict=True)))
    return {word for word in counts if is_capitalised(word) and counts[word] > counts[word.lower()]}


def truecased(text: TokenisedText, names: set[str]) -> TokenisedText:
    return text.mapped(
        lambda word: word.lower() if is_capitalised(word) and word not in names else word,
        opens_sentence(text),
    )


def is_capitalised(word: str) -> bool:
    return word[:1].isupper() and word[1:] == word[1:].lower()


def capitalise(token: str) -> str:
    """Mixed-case words and literals, such as `iPod` and `setup.py`, stay as they are."""
    if not token.partition(" ")[0].islower() or model_form(token) == LITERAL:
        return token
    start = len(token) - len(token.lstrip(JOINER + TERM_START))
    return token[:start] + token[start].title() + token[start + 1 :]


def upper_case(token: str) -> str:
    is_kept = model_form(token) == LITERAL or strip_joiners(token).startswith(TERM_START)
    return token if is_kept else token.upper()
