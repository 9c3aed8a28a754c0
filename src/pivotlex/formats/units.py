"""The translation unit that every reader returns: one piece of text in several languages."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from pivotlex.formats.locales import Locale, parse_locale
from pivotlex.settings.corpora import Source

LocaleText = tuple[Locale, str]


class Unit(NamedTuple):
    texts: list[LocaleText]
    """A language may have several: regional variants, or a term's synonyms."""
    context: str = ""
    document: str = ""
    split: str = ""
    is_ragged: bool = False
    """Whether it is a table's row with too many or too few cells, which may be out of place."""

    def pairs(self, languages: Iterable[str]) -> Iterator[tuple[LocaleText, ...]]:
        return product(*([t for t in self.texts if t[0].language == code] for code in languages))


def is_wanted(locale: Locale, source: Source) -> bool:
    """Whether the settings `languages` and `locales` admit it."""
    variants = [v for v in map(parse_locale, source.locales) if v and v.language == locale.language]
    return (not source.languages or locale.language in source.languages) and (
        not variants or locale in variants
    )
