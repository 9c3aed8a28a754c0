"""pymorphy, for Russian and Ukrainian. It lists readings, among which the corpus chooses."""

from collections import Counter, defaultdict
from os.path import commonprefix
from pathlib import Path
from typing import Any

import numpy as np
from pymorphy3 import MorphAnalyzer

from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.plain import nonword
from pivotlex.tagging.text import LISTED, Analysis, TaggedText, analysis_table, frequencies

_UNIVERSAL = {
    "NOUN": "NOUN", "ADJF": "ADJ", "ADJS": "ADJ", "COMP": "ADJ", "VERB": "VERB", "INFN": "VERB",
    "PRTF": "ADJ", "PRTS": "VERB", "GRND": "VERB", "NUMR": "NUM", "ADVB": "ADV", "NPRO": "PRON",
    "PRED": "ADV", "PREP": "ADP", "CONJ": "CCONJ", "PRCL": "PART", "INTJ": "INTJ",
}  # fmt: skip
_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
_FEATURES = {
    "gent": "Case=Gen", "masc": "Gender=Masc", "femn": "Gender=Fem", "neut": "Gender=Neut",
    "plur": "Number=Plur", "ADJS": "Variant=Short", "COMP": "Variant=Short",
}  # fmt: skip
_Lexeme = tuple[str, str]


def tag_by_dictionary(pieces: Pieces, code: str, package: Path | None) -> TaggedText:
    """`package` has the dictionary, unless it is the one that comes with pymorphy."""
    path = str(next(package.rglob("words.dawg")).parent) if package else None
    analyser, counts = MorphAnalyzer(path, code), Counter[str]()
    frequency = frequencies(pieces.tokens, len(pieces.forms))
    folded = [form.lower().replace("’", "'") for form in pieces.forms]
    for form, count in zip(folded, frequency.tolist(), strict=True):
        counts[form] += count
    readings = {form: analyser.parse(form) for form in counts if any(map(str.isalpha, form))}

    # A lexeme is the likelier for each of its other forms that the corpus has.
    support = Counter[_Lexeme]()
    for form, own in readings.items():
        for reading in own:
            support[_lexeme(reading)] += reading.score * counts[form] ** 0.5

    def analyse(form: str, lower: str) -> tuple[Analysis, Analysis]:
        """As it reads before a noun, and elsewhere."""
        if lower not in readings:
            return nonword(form), nonword(form)
        scores: dict[_Lexeme, float] = defaultdict(float)
        for reading in readings[lower]:
            is_unlikely = form.islower() and reading.tag.grammemes & (_NAMES | {"Abbr"})
            weight = support[_lexeme(reading)] ** 0.5 * (0.1 if is_unlikely else 1)
            # The Ukrainian dictionary has no probabilities, and a rare noun for many a short word.
            weight *= (
                30 if reading.score == 1 and reading.tag.POS in ("PREP", "CONJ", "PRCL") else 1
            )
            scores[_lexeme(reading)] += reading.score * weight
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        best, *others = (
            _analysis(form, [r for r in readings[lower] if _lexeme(r) == each])
            for each in ranked[:3]
        )
        nouns = [each for each in others if each.tag == "NOUN" and best.tag == "ADJ"]
        return best, nouns[0] if nouns and "Short" not in best.features else best

    pairs = list(map(analyse, pieces.forms, folded))
    is_modified = np.array(
        [best.tag in ("NOUN", "PROPN", "ADJ", "CCONJ") for best, _ in pairs], bool
    )
    is_last = ~np.append(is_modified[pieces.tokens[1:]], False)
    is_last[pieces.offsets[1:] - 1] = True
    rows: dict[Analysis, int] = {}
    numbers = np.array(
        [[rows.setdefault(each, len(rows)) for each in pair] for pair in pairs], np.int32
    )
    tokens = numbers.reshape(-1, 2)[pieces.tokens, is_last[: len(pieces.tokens)].astype(np.int8)]
    return TaggedText(analysis_table(rows), tokens, pieces.spaced, pieces.offsets)


def _lexeme(reading: Any) -> _Lexeme:
    return reading.normal_form, _UNIVERSAL.get(str(reading.tag.POS), "PROPN")


def _analysis(form: str, readings: list[Any]) -> Analysis:
    """The readings are of one lexeme. The form counts as genitive if any of them is."""
    first = readings[0]
    if not first.is_known and not form[1:].islower():
        return Analysis(form, form, "PROPN")  # an abbreviation, whose ending would be a guess
    (lemma, tag), grammemes = _lexeme(first), set(first.tag.grammemes)
    if any(each.tag.case == "gent" for each in readings):
        grammemes.add("gent")
    if any(each.tag.number == "sing" for each in readings):
        grammemes.discard("plur")
    if grammemes & {"PRTF", "Supr"}:
        # A participle or a superlative is a headword of its own.
        cited = (each.word for each in first.lexeme if {"masc", "sing", "nomn"} in each.tag)
        lemma = max(cited, key=lambda word: len(commonprefix([word, first.word])), default=lemma)
    if tag == "ADJ" and grammemes & {"Apro", "pron"}:
        tag = "DET"
    elif tag == "NOUN" and grammemes & _NAMES and not form.islower():
        tag = "PROPN"
    features = sorted({_FEATURES[each] for each in grammemes if each in _FEATURES})
    if first.is_known and tag != "PROPN" and "Abbr" not in grammemes:
        features.append(LISTED)
    return Analysis(form, lemma, tag, features="|".join(features))
