"""Korean morphemes joined into dictionary headwords, for any tagger that gives Sejong tags."""

from collections.abc import Iterable
from dataclasses import dataclass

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
    return [
        (w.start, Analysis(line[w.start : w.end], w.base + "다" * w.inflects, w.tag, w.stem))
        for w in words
    ]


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
