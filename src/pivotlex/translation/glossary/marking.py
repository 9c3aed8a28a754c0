"""Replaces glossary terms in the source by their translations, marked to be copied."""

import csv
from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from pivotlex.translation.text.pairs import GLOSSARY
from pivotlex.translation.text.tokens import (
    JOINER,
    TERM_END,
    TERM_START,
    WAS_LOWER,
    detokenise,
    model_form,
    strip_joiners,
    tokeniser,
)

ENFORCED, FOR_UNKNOWN_WORDS = "enforced", "for unknown words"


class GlossaryEntries(NamedTuple):
    """Each source's best translation."""

    enforced: dict[str, str]
    fallbacks: dict[str, str]
    """For words that the system does not know."""

    @classmethod
    def of(cls, uses: pd.DataFrame) -> "GlossaryEntries":
        parts = (uses[uses["use"] == use] for use in (ENFORCED, FOR_UNKNOWN_WORDS))
        return cls(*(dict(zip(part["source"], part["target"], strict=True)) for part in parts))

    @classmethod
    def load(cls, folder: Path) -> "GlossaryEntries":
        return cls.of(read_uses(folder))


def read_uses(folder: Path) -> pd.DataFrame:
    """Each entry's `source`, `target`, `use` and `reason`."""
    path = folder / GLOSSARY
    return pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, dtype=str, na_filter=False)


def term_marker(terms: GlossaryEntries, code: str, known: Container[str]) -> Callable[[str], str]:
    """Replaces the longest terms first. An entry in lower case matches any case."""
    import simplemma
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    split = tokeniser(code)

    def spelling(tokens: list[str]) -> str:
        return " ".join(map(strip_joiners, tokens)).replace("’", "'")

    enforced = {spelling(split(source)): target for source, target in terms.enforced.items()}
    longest = max((source.count(" ") + 1 for source in enforced), default=0)
    words = terms.fallbacks | terms.enforced

    def fallback_for(token: str) -> str | None:
        word = model_form(token)
        if not word.isalpha() or word in known or word.lower() in known:
            return None
        # A word with a capital may be a name, so it needs an entry of its own.
        is_inflected = word not in words and word.islower() and code in SUPPORTED_LANGUAGES
        return words.get(simplemma.lemmatize(word, lang=code) if is_inflected else word)

    def match(tokens: list[str]) -> tuple[int, str | None]:
        for size in range(min(longest, len(tokens)), 0, -1):
            source = spelling(tokens[:size])
            if target := enforced.get(source) or enforced.get(source.lower()):
                return size, target
        return 1, fallback_for(tokens[0])

    def marked(tokens: list[str]) -> Iterator[str]:
        start = 0
        while start < len(tokens):
            size, target = match(tokens[start : start + longest + 1])
            first, last = tokens[start], tokens[start + size - 1]
            before, after = JOINER * (first[0] == JOINER), JOINER * (last[-1] == JOINER)
            case = WAS_LOWER * strip_joiners(first)[0].islower()
            yield f"{before}{TERM_START}{target}{case}{TERM_END}{after}" if target else first
            start += size

    return lambda line: detokenise(marked(split(line)), code)
