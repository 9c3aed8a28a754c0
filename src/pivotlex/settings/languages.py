"""What is particular to a language, read from `resources/languages/`."""

from functools import cache
from pathlib import Path
from typing import Literal

from pivotlex.settings.base import Settings
from pivotlex.settings.corpora import Origin
from pivotlex.settings.files import read_config
from pivotlex.settings.locations import RESOURCES

Backend = Literal["kiwi", "spacy", "jieba", "stanza", "plain"]
Preset = Literal["full", "thesis", "strings"]


class WordClass(Settings):
    """The tokens that one letter of a term pattern stands for."""

    tags: frozenset[str] = frozenset()
    form: str = ""
    """A regular expression for the whole form, in lower case and decomposed (NFD)."""


class Language(Settings):
    backend: Backend = "plain"
    spacy_model: Origin | None = None
    spaced: bool = True
    """Whether words are written with spaces between them."""
    free_spacing: bool = False
    """Whether a compound is the same term with and without its spaces."""
    proclitics: str = ""
    """A regular expression for what is split from the front of a word."""
    enclitics: str = ""
    """The same for the end of a word."""
    stop_words: frozenset[str] = frozenset()
    """Lemmas that are no entries, unless they are tagged as nouns."""
    plurals: tuple[tuple[str, str], ...] = ()
    """Plural endings, each with the singular's."""
    gendered_nouns: bool = False
    """Whether a feminine noun is a headword of its own."""
    wordfreq: str = ""
    """The code of the wordfreq list that tells real words from a tagger's inventions."""
    head: Literal["first", "last"] = "last"
    """Which noun of a term takes the plural."""
    classes: dict[str, WordClass] = {}
    """Pattern letters. A token belongs to the first class that it fits."""
    patterns: dict[Preset, str] = {}
    """Regular expressions over those letters."""
    collocations: str = ""
    """A looser one, for words that are strongly associated."""
    set_phrases: str = ""
    """The same for adverbial and linking phrases, such as "at least" and "even if"."""


def language_files(code: str) -> list[str]:
    paths = (RESOURCES / "languages" / f"{name}.yaml" for name in ("generic", code))
    return [str(path) for path in paths if path.exists()]


@cache
def language(code: str) -> Language:
    """The generic data, overlaid with the language's own."""
    values = {}
    for path in language_files(code):
        values.update(read_config(Path(path)))
    return Language.model_validate(values)
