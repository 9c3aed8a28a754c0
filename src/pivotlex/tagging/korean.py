"""Korean morphemes joined into dictionary headwords, for any tagger that gives Sejong tags."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from pivotlex.tagging.text import Analysis, Token

Morpheme = tuple[str, str, int, int]  # form, Sejong tag, start, end

_UNIVERSAL = {
    "NNG": "NOUN", "NNP": "PROPN", "NNB": "NOUN", "XR": "NOUN", "XPN": "NOUN", "NP": "PRON",
    "NR": "NUM", "SN": "NUM", "VV": "VERB", "VA": "ADJ", "VX": "AUX", "VCP": "AUX", "VCN": "AUX",
    "XSV": "VERB", "XSA": "ADJ", "XSM": "ADV", "MM": "DET", "MAG": "ADV", "MAJ": "CCONJ",
    "IC": "INTJ", "JC": "CCONJ", "SL": "PROPN", "SH": "NOUN", "XSN": "PART", "SW": "SYM",
}  # fmt: skip
_BY_INITIAL = {"J": "ADP", "E": "PART", "S": "PUNCT", "V": "VERB"}
_NOMINAL = {"NNG", "NNP", "XR", "XSN"}
# Suffixes that attach to any noun, and so make no new headword.
_FREE_SUFFIXES = {"들", "쯤", "끼리", "씩", "네", "째", "짜리", "뿐", "대로", "께", "여"}
# Bound nouns that serve as grammar, unlike the counters and units that share their tag.
_GRAMMATICAL = {(noun, "NNB") for noun in ("것", "거", "수", "등", "따위", "데", "바", "뿐", "듯")}
# What follows a noun in -기, and the nouns that follow any verb in -기.
_AFTER_NOUNS = {"를", "의", "와", "및", "또는", "에서"}
_AFTER_GERUNDS = {"때문", "전", "시작", "이전", "직전", "마련", "위"}


@dataclass(slots=True)
class _Word:
    start: int
    end: int
    base: str
    tag: str
    last: str
    """The Sejong tag of the last morpheme."""
    stem: str = ""
    inflects: bool = False


def headwords(line: str, morphemes: Iterable[Morpheme]) -> list[Token]:
    words: list[_Word] = []
    for form, tag, start, end in morphemes:
        if words and start <= words[-1].end and _absorb(words[-1], form, tag):
            words[-1].end, words[-1].last = max(words[-1].end, end), tag
        else:
            start = max(start, words[-1].end) if words else start
            universal = _UNIVERSAL.get(tag) or _BY_INITIAL.get(tag[0], "X")
            if (form, tag) in _GRAMMATICAL:
                universal = "PART"
            inflects = tag[0] == "V" or tag in ("XSV", "XSA")
            words.append(_Word(start, max(start, end), form, universal, tag, inflects=inflects))
    for word, following in zip_longest(words, words[1:]):
        if _is_gerund(line, word, following):
            word.base, word.tag, word.inflects = line[word.start : word.end], "NOUN", False
    return [
        (w.start, Analysis(line[w.start : w.end], w.base + "다" * w.inflects, w.tag, w.stem))
        for w in words
    ]


def _is_gerund(line: str, word: _Word, following: _Word | None) -> bool:
    """A verb in -기 is the name of an action, such as 내보내기, unless grammar calls for it."""
    if (word.tag, word.last) != ("VERB", "ETN") or line[word.start : word.end] != f"{word.base}기":
        return False
    is_noun_next = following is not None and following.tag in ("NOUN", "PROPN")
    return (
        len(word.base) > 1
        and not word.stem
        and (
            following is None
            or following.base in _AFTER_NOUNS
            or following.tag == "PUNCT"
            or (is_noun_next and following.base not in _AFTER_GERUNDS)
        )
    )


def _absorb(word: _Word, form: str, tag: str) -> bool:
    """Adds a morpheme to the word before it, if a dictionary would list them as one."""
    if tag[0] == "E":
        return word.inflects
    is_noun = word.last in _NOMINAL and word.tag != "PART"
    if tag in ("XSV", "XSA", "XSM") and (is_noun or word.last == "MAG"):
        word.stem = word.base if is_noun and word.last != "XR" else ""
        word.tag, word.inflects = _UNIVERSAL[tag], tag != "XSM"
    elif tag == "XSN" and is_noun and form not in _FREE_SUFFIXES:
        word.stem, word.tag = word.base if word.last == "NNG" else "", "NOUN"
    elif tag in ("NNG", "NNP", "XR") and word.last == "XPN":
        word.stem = form if tag == "NNG" else ""
    elif (form, word.last) == ("월", "SN"):
        word.tag = "NOUN"
    else:
        return False
    word.base += form
    return True
