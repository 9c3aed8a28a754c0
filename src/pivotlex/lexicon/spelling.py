"""The keys under which spellings and inflected forms are looked up."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import islice, product

from pivotlex.formats.text import tidy

_HANGUL = re.compile("[가-힣]")
_MOST_READINGS = 256


def entry_key(text: str) -> str:
    """Folds case, apostrophes, œ and spacing, which Korean compounds vary in."""
    folded = unicodedata.normalize("NFC", text).casefold().replace("’", "'").replace("œ", "oe")
    separator = "" if _HANGUL.search(folded) else " "
    return separator.join(folded.split()).replace("' ", "'")


def possible_keys(text: str, bases_of: Callable[[str], Iterable[str]]) -> list[str]:
    """The text's own key first, then those with some of its words uninflected."""
    words = map(entry_key, tidy(text).split())
    readings = product(*(dict.fromkeys([word, *bases_of(word)]) for word in words))
    return list(dict.fromkeys(entry_key(" ".join(r)) for r in islice(readings, _MOST_READINGS)))
