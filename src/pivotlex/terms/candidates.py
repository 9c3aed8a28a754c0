"""Every run of tokens that fits a term pattern (Seo 2015, section 2.2.1)."""

import unicodedata
from itertools import starmap
from typing import NamedTuple

import numpy as np
import pandas as pd
import regex

from pivotlex.compiled import Array, kernel
from pivotlex.hashing import hash_spans
from pivotlex.settings.languages import Language, WordClass
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.text import UNTAGGED, TaggedText, frequencies
from pivotlex.terms.strings import STRINGS
from pivotlex.terms.words import CONTENT_TAGS

_LABEL_ENDINGS = (":", "：", "...", "…")
_SIZES = 16  # more than any term has tokens
_UNTAGGED = Language(
    classes={
        "F": WordClass(tags=frozenset({UNTAGGED}), features="Common"),
        "W": WordClass(tags=frozenset({UNTAGGED})),
    },
    collocations="W F? F? W | WWW",
)


class TermCandidates(NamedTuple):
    starts: Array
    sizes: Array
    identities: Array
    """Equal for inflected variants of one term."""
    patterns: Array
    """Indices into `pattern_names`; 0 for a short line that fits no pattern."""
    strict: Array
    """Whether it fits a term pattern, and not just a collocation's."""
    whole: Array
    """Whether the candidate is all of its line."""
    pattern_names: list[str]


def find_candidates(
    text: TaggedText, analyses: pd.DataFrame, own: Language, settings: TermIdentification
) -> TermCandidates:
    any_string = settings.preset == "strings"
    untagged = not any_string and bool((analyses["tag"] == UNTAGGED).any())
    data = STRINGS if any_string else _UNTAGGED if untagged else own
    pattern = "(?!)" if untagged else data.patterns[settings.preset]
    loose = data.collocations if settings.preset != "thesis" or untagged else ""
    if settings.set_phrases and settings.preset == "full" and data.set_phrases:
        loose += f" | {data.set_phrases}"
    letters = list(data.classes)
    either = regex.compile(f"{pattern} | {loose or pattern}", regex.X)
    moves, names, accepts = _automaton(either, letters, settings.max_words)
    is_strict = np.array([bool(regex.fullmatch(pattern, name, regex.X)) for name in names])
    classes = _classify(analyses, data)
    # Lemmas would confuse "de", "du" and "des", which tell terms apart, and they vary with the tag.
    is_word = analyses["content"].to_numpy()
    spelling = analyses["singular"].where(is_word, analyses["form"]).str.lower()
    numbers = pd.factorize(spelling, sort=True)[0]
    lengths, short_lines = np.array(list(map(len, names)), np.int32), ShortLines(analyses, settings)

    def find(start: int, part: TaggedText) -> tuple[Array, ...]:
        starts, states = _match(part.tokens, part.offsets, classes, moves, accepts)
        line_starts, line_sizes = short_lines.of(part)
        line_keys = (line_starts * _SIZES + line_sizes)[line_sizes > 1]
        keys = starts * _SIZES + lengths[states]
        more = line_keys[~np.isin(line_keys, keys, assume_unique=True)]
        places = np.searchsorted(keys, more)
        keys, states = np.insert(keys, places, more), np.insert(states, places, 0)
        whole = np.zeros(len(keys), bool)
        whole[np.searchsorted(keys, line_keys)] = True
        starts, sizes = np.divmod(keys, _SIZES)
        identities = hash_spans(numbers[part.tokens], starts, sizes)
        return (starts + start).astype(np.int32), sizes.astype(np.int8), identities, states, whole

    found = zip(*starmap(find, text.parts()), strict=True)
    starts, sizes, identities, states, whole = map(np.concatenate, found)
    return TermCandidates(starts, sizes, identities, states, is_strict[states], whole, names)


class ShortLines:
    """Finds short lines without punctuation, such as labels and headings."""

    def __init__(self, analyses: pd.DataFrame, settings: TermIdentification) -> None:
        self.is_mark = (~analyses["form"].str.contains(r"[\pL\pN]|^$")).to_numpy(float)
        self.is_trailer = analyses["form"].isin(_LABEL_ENDINGS).to_numpy()
        self.is_word, self.longest = analyses["content"].to_numpy(float), settings.max_words

    def of(self, text: TaggedText) -> tuple[Array, Array]:
        """Each line's start and size; size 0 for other lines."""
        starts, sizes = text.offsets[:-1], np.diff(text.offsets)
        sizes[sizes > 0] -= self.is_trailer[text.tokens[text.offsets[1:][sizes > 0] - 1]]
        sizes[sizes > self.longest] = 0
        marks = sum_over(text.tokens, self.is_mark, starts, sizes)
        words = sum_over(text.tokens, self.is_word, starts, sizes)
        return starts, np.where((marks == 0) & (words > 0), sizes, 0)


def _classify(analyses: pd.DataFrame, data: Language) -> Array:
    """The index of each analysis's word class, or the number of classes if it has none."""
    # The later words of a contraction have no form of their own.
    forms = analyses["form"].where(analyses["form"] != "", analyses["lemma"])
    forms = forms.str.lower().str.normalize("NFD")
    classes = np.full(len(analyses), len(data.classes), np.int8)
    for number, word_class in reversed(list(enumerate(data.classes.values()))):
        fits = np.ones(len(analyses), bool)
        if word_class.tags:
            fits &= analyses["tag"].isin(word_class.tags).to_numpy()
        if word_class.form:
            fits &= forms.str.fullmatch(unicodedata.normalize("NFD", word_class.form)).to_numpy()
        if word_class.features:
            fits &= analyses["features"].str.contains(word_class.features).to_numpy()
        if not (word_class.form and word_class.stop_words):
            fits &= (analyses["content"] | ~analyses["tag"].isin(CONTENT_TAGS)).to_numpy()
        classes[fits] = number
    # An ellipsis may mark removed text, whatever a tagger took it for.
    classes[forms.str.contains("…").to_numpy()] = len(data.classes)
    return classes


def _automaton(
    pattern: regex.Pattern[str], letters: list[str], longest: int
) -> tuple[Array, list[str], Array]:
    """A trie of the letter strings that the pattern accepts. State 0 is the start, and failure."""
    names, moves = [""], []
    for name in names:
        row = [0] * (len(letters) + 1)
        for number, letter in enumerate(letters):
            if len(name) < longest and pattern.fullmatch(name + letter, partial=True):
                row[number] = len(names)
                names.append(name + letter)
        moves.append(row)
    accepts = [len(name) > 1 and pattern.fullmatch(name) is not None for name in names]
    return np.array(moves, np.int32), names, np.array(accepts)


@kernel
def _match(
    tokens: Array, offsets: Array, classes: Array, moves: Array, accepts: Array
) -> tuple[Array, Array]:
    starts, states = [], []
    for line in range(len(offsets) - 1):
        for start in range(offsets[line], offsets[line + 1]):
            state = 0
            for position in range(start, offsets[line + 1]):
                state = moves[state, classes[tokens[position]]]
                if state == 0:
                    break
                if accepts[state]:
                    starts.append(start)
                    states.append(np.int32(state))
    return np.array(starts), np.array(states)


def tally(hashes: Array) -> tuple[Array, Array, Array]:
    """Numbers the distinct hashes as they appear; and gives each one's first place and count."""
    numbers = pd.factorize(hashes)[0].astype(np.int32)
    highest = np.maximum.accumulate(numbers)
    firsts = np.searchsorted(highest, np.arange(highest.max(initial=-1) + 1, dtype=np.int32))
    return numbers, firsts, frequencies(numbers, len(firsts))


@kernel
def sum_over(tokens: Array, values: Array, starts: Array, sizes: Array) -> Array:
    sums = np.zeros(len(starts))
    for span in range(len(starts)):
        for position in range(starts[span], starts[span] + sizes[span]):
            sums[span] += values[tokens[position]]
    return sums
