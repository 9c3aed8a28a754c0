"""jieba, for Chinese."""

from collections.abc import Iterable, Iterator

import rjieba

from pivotlex.tagging.text import Analysis, Token

_UNIVERSAL = {
    "nr": "PROPN", "nrt": "PROPN", "nrfg": "PROPN", "ns": "PROPN", "nt": "PROPN", "eng": "PROPN",
    "vn": "NOUN", "an": "NOUN", "ad": "ADV",
}  # fmt: skip
_BY_INITIAL = {
    "n": "NOUN", "t": "NOUN", "s": "NOUN", "j": "NOUN", "l": "NOUN", "i": "NOUN", "q": "NOUN",
    "v": "VERB", "a": "ADJ", "b": "ADJ", "z": "ADJ", "d": "ADV", "m": "NUM", "r": "PRON",
    "p": "ADP", "f": "ADP", "c": "CCONJ", "u": "PART", "y": "PART", "k": "PART", "e": "INTJ",
}  # fmt: skip


def tag_chinese(lines: Iterable[str]) -> Iterator[list[Token]]:
    for line in lines:
        tokens, start = [], 0
        for word, tag in rjieba.tag(line):
            # jieba tags both marks and the words that it has just discovered as x.
            other = "NOUN" if word.isalpha() else "PUNCT"
            if not word.isspace():
                universal = _UNIVERSAL.get(tag) or _BY_INITIAL.get(tag[:1], other)
                tokens.append((start, Analysis(word, word, universal)))
            start += len(word)
        yield tokens
