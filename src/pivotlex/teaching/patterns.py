"""Learns term patterns from the runs of words that align with the teacher's terms."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
import regex

from pivotlex.compiled import Array, kernel
from pivotlex.settings.languages import Language
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.text import TaggedText
from pivotlex.teaching.teacher import TAGS, Teacher, TokenLinks
from pivotlex.terms.candidates import find_candidates

_LETTERS = {"NOUN": "N", "PROPN": "N", "ADJ": "J", "VERB": "V", "ADV": "R"}
_LONGEST, _LEAST_WEIGHT, _LEAST_COUNT = 4, 0.25, 5
_LEAST_SHARE = 0.01  # of the aligned runs, for a pattern or a linking word
# The share of a pattern's runs that align with a term, beside that of the best pattern.
_TERM_PRECISION, _COLLOCATION_PRECISION = 0.4, 0.2
_LINKER_PRECISION = 0.04


def learn_patterns(
    text: TaggedText, links: TokenLinks, teacher: Teacher, language: Language
) -> dict[str, Any]:
    """Keys for the language's file. Empty if there are too few terms to learn from."""
    text = text.take(np.arange(len(teacher.text.offsets) - 1))
    terms = find_candidates(
        teacher.text, teacher.analyses, teacher.language, TermIdentification(max_words=_LONGEST)
    )
    partners = np.where(links.weights > _LEAST_WEIGHT, links.places, -1)
    is_content = teacher.column("content")
    partners[~is_content[partners]] = -1
    starts, ends, head_places = _aligned_runs(
        terms.starts[terms.strict], terms.sizes[terms.strict], partners, is_content
    ).T
    forms = text.analyses["form"].map(language.spelling.lower).to_numpy(object)[text.tokens]
    letters = text.analyses["tag"].map(_LETTERS).fillna("-").to_numpy(object)[text.tokens]

    inside = np.zeros(len(letters) + 1, np.int32)
    np.add.at(inside, starts, 1)
    np.add.at(inside, ends, -1)
    words = pd.DataFrame({"form": forms, "inside": np.cumsum(inside[:-1]) > 0})[letters == "-"]
    uses = words.groupby("form")["inside"].agg(["sum", "mean"])
    is_linker = (uses["sum"] >= max(_LEAST_COUNT, _LEAST_SHARE * len(starts))) & (
        uses["mean"] >= _LINKER_PRECISION
    )
    linkers = [form for form in uses.index[is_linker] if form.replace(" ", "").isalpha()]
    letters[pd.Series(forms).isin(linkers).to_numpy() & (letters == "-")] = "P"

    line = "".join(letters)
    seen = Counter(
        line[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
    )
    least = max(_LEAST_COUNT, _LEAST_SHARE * len(starts))
    precision = {
        pattern: count / len(regex.findall(f"(?={pattern})", line))
        for pattern, count in sorted(seen.items())
        if count >= least
        and "-" not in pattern
        and "N" in pattern
        and pattern.strip("P") == pattern
    }
    if not precision:
        return {}
    best = max(precision[pattern] for pattern in sorted(precision, key=seen.__getitem__)[-2:])
    full, loose = (
        [pattern for pattern in precision if precision[pattern] >= bound * best]
        for bound in (_TERM_PRECISION, _COLLOCATION_PRECISION)
    )
    classes: dict[str, Any] = {"P": {"form": _any_of(linkers)}} if linkers else {}
    if nominalisers := _nominalisers(text, forms, partners, teacher):
        classes["Z"] = {"form": _any_of(nominalisers)}
        full.append("Z[NJV]")
    if language.spaced_syllables or not language.spaced:
        loose.append("[NJV][NJVR]")  # A word may have been cut in two.
    for tag, letter in _LETTERS.items():
        classes.setdefault(letter, {"tags": []})["tags"].append(tag)
    has_two_nouns = np.array(
        [line[a:b].count("N") > 1 for a, b in zip(starts, ends, strict=True)], bool
    )
    is_first = np.sum((head_places == starts)[has_two_nouns]) > np.sum(
        (head_places == ends - 1)[has_two_nouns]
    )
    if teacher.language.head == "first":
        is_first = not is_first
    return {
        "classes": classes,
        "patterns": dict.fromkeys(("full", "thesis"), " | ".join(full)),
        "set_phrases": "",
        "collocations": " | ".join(pattern for pattern in loose if pattern not in full),
        "head": "first" if is_first else "last",
        "agreement": {},  # Genders are not learned.
    }


def _any_of(words: list[str]) -> str:
    return "|".join(regex.escape(word, literal_spaces=True) for word in words)


def _nominalisers(text: TaggedText, forms: Array, partners: Array, teacher: Teacher) -> list[str]:
    """The words after which a verb or an adjective is often translated by a noun."""
    places = np.flatnonzero(partners[1:] >= 0) + 1
    is_noun = pd.Series(teacher.column("class")[partners[places]] == TAGS.index("NOUN"))
    lemmas = pd.factorize(text.analyses["lemma"])[0][text.tokens[places]]
    is_other = (is_noun.groupby(lemmas).transform("mean") < 0.4).to_numpy()
    is_noun, before = is_noun[is_other], places[is_other] - 1
    # An article does the same, and so does a linking word, which opens no line.
    may_nominalise = (
        ~text.analyses["tag"].isin(["DET", "NUM", "PUNCT"]).to_numpy()[text.tokens[before]]
    )
    uses = is_noun[may_nominalise].groupby(forms[before][may_nominalise]).agg(["sum", "mean"])
    openers = pd.Series(forms[text.offsets[:-1][np.diff(text.offsets) > 0]]).value_counts()
    is_found = (uses["sum"] > 0.02 * is_noun.sum() + 20) & (uses["mean"] > 1.7 * is_noun.mean())
    return list(uses.index[is_found & (openers.reindex(uses.index) > 0.1 * uses["sum"])])


@kernel
def _aligned_runs(starts: Array, sizes: Array, partners: Array, is_content: Array) -> Array:
    """The start and end of each run that translates a term, and where its last word went.

    That place is -1 for a term with a linking word, whose head may be at the other end.
    """
    firsts, lasts = np.full(len(is_content), -1), np.full(len(is_content), -1)
    for place in range(len(partners) - 1, -1, -1):
        if partners[place] >= 0:
            firsts[partners[place]] = place
            lasts[partners[place]] = max(lasts[partners[place]], place)
    runs, filled = np.empty((len(starts), 3), np.int64), 0
    for term in range(len(starts)):
        left, right = starts[term], starts[term] + sizes[term]
        start, end = len(partners), 0
        for word in range(left, right):
            if is_content[word]:
                start, end = min(start, firsts[word]), max(end, lasts[word] + 1)
        if start >= 0 and 1 < end - start <= _LONGEST:
            own = partners[start:end]
            if ((own < 0) | ((own >= left) & (own < right))).all():
                last = firsts[right - 1] if is_content[left:right].all() else -1
                runs[filled, 0], runs[filled, 1], runs[filled, 2] = start, end, last
                filled += 1
    return runs[:filled]
