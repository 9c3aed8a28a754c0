"""jieba, for Chinese."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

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
# jieba gives a compound the class of its numeral, pronoun or locative, though a dictionary lists
# "three-dimensional", "local" and "top" as it does any word. These are their parts of speech.
_OF_COMPOUNDS = {"m": "NOUN", "f": "NOUN", "r": "ADJ", "c": "ADV"}
# The compounds that are function words all the same.
_GRAMMATICAL = re.compile(
    r".*[^\u3400-\u9fff].*|[零一二两三四五六七八九十百千万亿]+[个种些]?"
    r"|[我你您他她它咱]们|[这那哪某][个些种样么一]|什么|怎[么样]|其中"
    r"|可以|如果|或者|或是|还是|并且|而且|以及|及其|因为|由于|所以|但是|而是|不是"
)


def tag_chinese(lines: Iterable[str]) -> Iterator[list[Token]]:
    for line in lines:
        tokens, start = [], 0
        for word, tag in _words(line):
            for analysis in _analyses(word, tag):
                if not analysis.form.isspace():
                    tokens.append((start, analysis))
                start += len(analysis.form)
        yield tokens


def _words(line: str) -> list[tuple[str, str]]:
    words: list[tuple[str, str]] = []
    for word, tag in rjieba.tag(line):
        # A locative or a pronoun of one character makes an adjective with a counted classifier.
        if words and len(words[-1][0]) == 1 and words[-1][1] in ("f", "r") and word == "一个":
            word, tag = words.pop()[0] + word, "a"
        words.append((word, tag))
    return words


@lru_cache(maxsize=2**17)
def _analyses(word: str, tag: str) -> list[Analysis]:
    # A function word that is not in jieba's dictionary is really a noun joined to a function
    # word, or a verb with its complement.
    parts = rjieba.tag(word, False) if tag.startswith(tuple("fpcu")) else [(word, tag)]
    if len(parts) > 1 and parts[0][1] == "v":
        parts = [(word, "v")]
    return [Analysis(part, part, _universal(part, own)) for part, own in parts]


def _universal(word: str, tag: str) -> str:
    if tag[:1] in _OF_COMPOUNDS and len(word) > 1 and not _GRAMMATICAL.fullmatch(word):
        return _OF_COMPOUNDS[tag[:1]]
    # jieba tags both punctuation and words outside its dictionary as x.
    other = "NOUN" if word.isalpha() else "PUNCT"
    return _UNIVERSAL.get(tag) or _BY_INITIAL.get(tag[:1], other)
