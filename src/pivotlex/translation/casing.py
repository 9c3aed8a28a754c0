"""Truecasing: the models see a word as it is written inside a sentence."""

from collections import Counter

import numpy as np
import regex

from pivotlex.compiled import Array
from pivotlex.translation.text import Text
from pivotlex.translation.tokens import JOINER, LITERAL, TERM_START, bare, is_markup, word_of

_STOP = regex.compile(rf"{JOINER}?\p{{Sentence_Terminal}}+")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")


def opens_sentence(text: Text) -> Array:
    """Marks the first word of each line, and the first after each full stop."""
    is_word = text.test(
        lambda t: (_LETTER_OR_DIGIT.search(t) or word_of(t) == LITERAL) and not is_markup(t)
    )
    words_before = np.cumsum(is_word) - is_word
    starts = np.append(text.test(_STOP.fullmatch), True)
    starts[text.offsets] = True
    return np.asarray(is_word & (words_before == np.maximum.accumulate(words_before * starts[:-1])))


def find_names(text: Text) -> set[str]:
    """The words that have a capital inside sentences more often than not."""
    inside = np.bincount(text.words[~opens_sentence(text)], minlength=len(text.vocabulary))
    counts = Counter(dict(zip(text.vocabulary, inside.tolist(), strict=True)))
    return {word for word in counts if is_capitalised(word) and counts[word] > counts[word.lower()]}


def truecased(text: Text, names: set[str]) -> Text:
    return text.mapped(
        lambda word: word.lower() if is_capitalised(word) and word not in names else word,
        opens_sentence(text),
    )


def is_capitalised(word: str) -> bool:
    return word[:1].isupper() and word[1:] == word[1:].lower()


def capitalise(token: str) -> str:
    """Leaves alone what is spelled on purpose, as `iPod` and `setup.py` are."""
    if not token.partition(" ")[0].islower() or word_of(token) == LITERAL:
        return token
    start = len(token) - len(token.lstrip(JOINER + TERM_START))
    return token[:start] + token[start].title() + token[start + 1 :]


def shout(token: str) -> str:
    is_kept = word_of(token) == LITERAL or bare(token).startswith(TERM_START)
    return token if is_kept else token.upper()
