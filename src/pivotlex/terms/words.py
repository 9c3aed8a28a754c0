"""The content words of tagged text, which alignment and every unit are built on."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.lexicon.keys import keyed
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED, TaggedText, frequencies, places_of
from pivotlex.terms.lemmas import Morphology

CONTENT_TAGS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", UNTAGGED)
_BEFORE_A_CAPITAL = r"[.!?:…¿¡\"(\[«“‘–—•*]+"


@dataclass(frozen=True)
class Sentences:
    """Sentences as runs of word numbers."""

    words: Array
    offsets: Array

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def take(self, lines: Array) -> tuple["Sentences", Array]:
        """The given lines, and where each of their words was."""
        places, offsets = places_of(lines, self.offsets)
        return Sentences(self.words[places], offsets), places


def opens_sentence(text: TaggedText) -> Array:
    """Whether each token starts a line or follows punctuation that calls for a capital."""
    is_break = text.analyses["form"].str.fullmatch(_BEFORE_A_CAPITAL).to_numpy(bool)
    opens = np.concatenate([[True], is_break[text.tokens]])
    opens[text.offsets] = True
    return opens[:-1]


def describe_analyses(text: TaggedText, language: Language) -> pd.DataFrame:
    """Adds `count`, `initial` (at a sentence's start), `singular`, `key` and `content`."""
    table = text.analyses.copy()
    table["count"] = frequencies(text.tokens, len(table))
    table["initial"] = frequencies(text.tokens[opens_sentence(text)], len(table))
    for name in ("form", "lemma"):
        is_odd = table[name].str.count(language.spelling.nonstandard) > 0
        table.loc[is_odd, name] = keyed(table.loc[is_odd, name], language.spelling.standardise)
    table["form"] = table["form"].str.replace("’", "'")
    if language.spelling.noun_capitals:
        first, rest = table["lemma"].str[:1], table["lemma"].str[1:]
        is_noun = table["tag"].isin(["NOUN", "PROPN"]) & ~table["form"].str.match(r"\p{Ll}")
        cased = first.str.upper().where(is_noun, first.str.lower()) + rest
        table["lemma"] = cased.mask(table["tag"] == UNTAGGED, table["lemma"])
    lemmas, singulars = Morphology(language).repair(table)
    table["lemma"], table["singular"] = pd.array(lemmas, "str"), pd.array(singulars, "str")
    table["key"] = keyed(table["lemma"], language.spelling.key)
    table["content"] = (
        table["tag"].isin(CONTENT_TAGS)
        & table["key"].str.contains(r"\pL")
        & (~table["key"].isin(language.stop_words) | (table["tag"] == "NOUN"))
    )
    return table


def content_places(text: TaggedText, analyses: pd.DataFrame) -> Array:
    """Where the words to align are among all the tokens."""
    return np.flatnonzero(analyses["content"].to_numpy()[text.tokens])


def word_numbers(analyses: pd.DataFrame) -> Array:
    """Each analysis's word number for the aligner. A derived word gets its stem's."""
    names = analyses["stem"].where(analyses["stem"] != "", analyses["key"])
    return np.asarray(pd.factorize(names, sort=True)[0], np.int32)
