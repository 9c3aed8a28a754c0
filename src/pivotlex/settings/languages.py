"""What is particular to a language, read from `resources/languages/`."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import langcodes

from pivotlex.settings.base import Settings
from pivotlex.settings.corpora import Origin
from pivotlex.settings.files import read_config
from pivotlex.settings.locations import RESOURCES
from pivotlex.settings.spelling import Rules, Spelling

Backend = Literal["kiwi", "spacy", "jieba", "mecab", "pymorphy", "stanza", "plain"]
Preset = Literal["full", "thesis", "strings"]
UNKNOWN_LANGUAGE = "und"


class WordClass(Settings):
    """The tokens that one letter of a term pattern stands for."""

    tags: frozenset[str] = frozenset()
    form: str = ""
    """A regular expression for the whole form, in lower case and decomposed (NFD)."""
    features: str = ""
    """A regular expression for part of the features, such as `Case=Gen`."""
    stop_words: bool = True
    """Whether a stop word fits if its form does."""


class Language(Settings):
    code: str = UNKNOWN_LANGUAGE

    # Tagging
    backend: Backend = "plain"
    spacy_model: Origin | None = None
    dictionary: Origin | None = None
    """The package with the dictionary of `mecab` or `pymorphy`."""
    word_list: Origin | None = None
    """A package whose `word_list_file` has one word a line, for finding where words end."""
    word_list_file: str = ""
    stanza: dict[str, str] = {}
    """Stanza's names for the language, if not its code. Where there are several, each has a
    regular expression for the letters that call for it."""
    spaced: bool = True
    """Whether words are written with spaces between them."""
    letter_group: str = ""
    """Without spaces: a regular expression for letters that no word's end can come between."""
    spaced_syllables: bool = False
    """Whether the syllables of a word have spaces between them too."""
    proclitics: str = ""
    """A regular expression for what is split from the front of a word."""
    enclitics: str = ""
    """The same for the end of a word."""
    stop_words: frozenset[str] = frozenset()
    """Lemmas that are no entries, unless they are tagged as nouns."""

    # Headwords
    spelling: Spelling = Spelling()
    free_spacing: bool = False
    """Whether a compound is the same term with and without its spaces."""
    plurals: tuple[tuple[str, str], ...] = ()
    """Plural endings, each with the singular's."""
    gendered_nouns: bool = False
    """Whether a feminine noun is a headword of its own."""
    derived_words: str = ""
    """For the taught tagger, a regular expression for the forms of words that a dictionary lists
    apart from the word that they are made from. Its first group is the lemma."""
    wordfreq: str = ""
    """The code of wordfreq's list of the language, if it is another."""
    simplemma: str = ""
    """The same for simplemma's dictionary."""
    head: Literal["first", "last"] = "last"
    """Which noun of a term is inflected."""
    agreement: dict[str, Rules] = {}
    """How an adjective is cited with a noun, by that noun's gender or `Plur`. The first rule that
    matches is used."""
    agreement_base: Literal["form", "lemma"] = "form"
    """What those rules are applied to."""

    # Terms
    classes: dict[str, WordClass] = {}
    """Pattern letters. A token belongs to the first class that it fits."""
    patterns: dict[Preset, str] = {}
    """Regular expressions over those letters."""
    collocations: str = ""
    """A looser one, for words that are strongly associated."""
    set_phrases: str = ""
    """The same for adverbial and linking phrases, such as "at least" and "even if"."""

    # Matching rare words by their spelling
    root_letters: int = 5
    """Words that share so many letters in a row may share a root."""
    root_character: str = ""
    """A regular expression for a character that is a root by itself."""
    linking_letters: tuple[str, ...] = ()
    """What may stand between the parts of a compound."""
    sounds: Rules = ()
    """These reduce a romanised word to the sounds that borrowing keeps."""

    def model_of(self, backend: str) -> Origin | None:
        """The package that a back end downloads. Stanza fetches its own models."""
        models = {"spacy": self.spacy_model, "mecab": self.dictionary, "pymorphy": self.dictionary}
        return models.get(backend)

    def stanza_models(self) -> list[str]:
        return list(self.stanza) or [self.code]


def language_files(code: str) -> list[str]:
    """The generic data, that of the language's usual script, and its own."""
    script = langcodes.Language.get(code).maximize().script
    names = [code] if code == UNKNOWN_LANGUAGE else ["generic", f"scripts/{script}", code]
    paths = (RESOURCES / "languages" / f"{name}.yaml" for name in names)
    return [str(path) for path in paths if path.exists()]


@cache
def language(code: str) -> Language:
    """A later file's keys replace an earlier one's, but its spelling rules are added."""
    values: dict[str, Any] = {"code": code}
    spelling: dict[str, Any] = {}
    for path in language_files(code):
        values |= read_config(Path(path))
        for name, value in values.pop("spelling", {}).items():
            spelling[name] = spelling.get(name, []) + value if isinstance(value, list) else value
    spelling["free_spacing"] = values.get("free_spacing", False)
    return Language.model_validate(values | {"spelling": spelling})


def spellings(direction: tuple[str, str] | None) -> tuple[Spelling, Spelling]:
    """The source's and the target's."""
    source, target = direction or (UNKNOWN_LANGUAGE, UNKNOWN_LANGUAGE)
    return language(source).spelling, language(target).spelling
