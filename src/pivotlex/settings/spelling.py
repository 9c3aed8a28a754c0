"""Which spellings are one word. Look-ups import this, so it imports nothing slow."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice, product

import regex

Rules = tuple[tuple[str, str], ...]
"""Regular expressions, each with its replacement."""
_MOST_READINGS = 256


@dataclass(frozen=True)
class Spelling:
    compatibility: str = ""
    """Matches the characters that give way to their plain (NFKC) form, such as wide letters."""
    standard: Rules = ()
    """These change the text before it is tagged. They may not look ahead or behind."""
    variants: Rules = ()
    """These make two spellings one entry, which is shown in the commoner. They see text in lower
    case and decomposed (NFD)."""
    loose: Rules = ()
    """The same for what people leave out when they type, though it can tell two words apart."""
    capitals: Rules = ()
    """Capitals whose small letter is not the usual one."""
    unfolded: str = ""
    """A letter that case folding would confuse with others."""
    noun_capitals: bool = False
    """Whether a capital tells a noun from another word with the same letters."""
    free_spacing: bool = False
    """Taken from the language."""

    @cached_property
    def nonstandard(self) -> str:
        """Matches any text that `standardise` changes."""
        patterns = [self.compatibility, *(pattern for pattern, _ in self.standard)]
        return "|".join(filter(None, patterns)) or r"[^\s\S]"

    def standardise(self, text: str) -> str:
        if not _compiled(self.nonstandard).search(text):
            return text
        if self.compatibility:
            runs = _compiled(f"(?:{self.compatibility})+")
            text = runs.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
        return " ".join(unicodedata.normalize("NFC", rewritten(text, self.standard)).split())

    def lower(self, text: str) -> str:
        for capital, small in self.capitals:
            text = text.replace(capital, small)
        return text.lower()

    def key(self, text: str) -> str:
        """Equal for the spellings of one entry, and for no two entries."""
        key = self._folded(text, self.variants)
        is_noun = self.noun_capitals and text[:1].isupper() and " " not in key
        return key[:1].upper() + key[1:] if is_noun else key

    def loose_key(self, text: str) -> str:
        """Equal for whatever may have been typed for an entry."""
        return self._folded(text, self.variants + self.loose)

    def _folded(self, text: str, rules: Rules) -> str:
        text = self.lower(text if text.isascii() else self.standardise(text))
        if not text.isascii():
            parts = text.split(self.unfolded) if self.unfolded else [text]
            text = unicodedata.normalize("NFD", self.unfolded.join(map(str.casefold, parts)))
            text = unicodedata.normalize("NFC", rewritten(text, rules))
        # A name in Latin letters keeps its spaces in any language.
        separator = "" if self.free_spacing and not text.isascii() else " "
        return separator.join(text.split()).replace("' ", "'")

    def possible_keys(self, text: str, bases_of: Callable[[str], Iterable[str]]) -> list[str]:
        """The text's own key first, then those with some of its words uninflected."""
        words = ([self.key(word), *bases_of(self.loose_key(word))] for word in text.split())
        readings = islice(product(*map(dict.fromkeys, words)), _MOST_READINGS)
        keys = [self.key(text), *bases_of(self.loose_key(text))]
        return list(dict.fromkeys([*keys, *(self.key(" ".join(each)) for each in readings)]))


def rewritten(text: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        text = _compiled(pattern).sub(replacement, text)
    return text


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern)
