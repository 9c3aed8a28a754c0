"""From what someone typed to the headwords that it may stand for."""

from collections.abc import Callable, Iterable
from itertools import islice, product

from pivotlex.formats.text import tidy
from pivotlex.lexicon.spelling import entry_key

_MOST_READINGS = 256


def possible_keys(text: str, bases_of: Callable[[str], Iterable[str]]) -> list[str]:
    """The text's own key first, then those with some of its words uninflected."""
    words = map(entry_key, tidy(text).split())
    readings = product(*(dict.fromkeys([word, *bases_of(word)]) for word in words))
    return list(dict.fromkeys(entry_key(" ".join(r)) for r in islice(readings, _MOST_READINGS)))
