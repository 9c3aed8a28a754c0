"""A glossary's translations, put into the source between marks that every system carries over."""

import json
from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.formats.text import tidy
from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import Glossary
from pivotlex.translation.text import write_json
from pivotlex.translation.tokens import (
    JOINER,
    TERM_END,
    TERM_START,
    WAS_LOWER,
    bare,
    detokenise,
    tokeniser,
    word_of,
)


class Terms(NamedTuple):
    """Each source's best translation."""

    enforced: dict[str, str]
    spare: dict[str, str]
    """For words that the system does not know."""

    @classmethod
    def read(cls, glossary: Glossary, direction: Direction) -> "Terms":
        from pivotlex.lexicon.evidence import read_entries
        from pivotlex.lexicon.reading import first_line, read_lexicon

        path = Path(glossary.path)
        entries = read_lexicon(path, direction).entries.drop_duplicates("source")
        if first_line(path).startswith("source\ttarget\trank\tscore"):
            # However sure a method is, only a person makes an entry of its lexicon a term.
            reviewed = read_entries(path, top_k=1).query("reviewed != ''")["source"]
            entries["score"] = (
                entries["score"].clip(upper=0.999).mask(entries["source"].isin(reviewed), 1)
            )
        entries = entries[entries["source"].map(tidy).ne("") & entries["target"].map(tidy).ne("")]
        if entries.empty:
            raise InputError(f"the glossary {glossary.path} has no entry")
        terms, scores = cls({}, {}), entries["score"].fillna(1)
        for source, target, score in zip(entries["source"], entries["target"], scores, strict=True):
            if score >= glossary.enforce_from:
                terms.enforced[tidy(source)] = tidy(target)
            elif score >= glossary.min_score:
                terms.spare[tidy(source)] = tidy(target)
        return terms

    def save(self, folder: Path) -> None:
        write_json(self, folder / "terms.json")

    @classmethod
    def load(cls, folder: Path) -> "Terms":
        return cls(*json.loads((folder / "terms.json").read_bytes()))


def term_marker(terms: Terms, code: str, known: Container[str]) -> Callable[[str], str]:
    """Replaces the longest terms first. An entry in lower case matches any case."""
    import simplemma
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    split = tokeniser(code)

    def spelling(tokens: list[str]) -> str:
        return " ".join(map(bare, tokens)).replace("’", "'")

    enforced = {spelling(split(source)): target for source, target in terms.enforced.items()}
    longest = max((source.count(" ") + 1 for source in enforced), default=0)
    words = terms.spare | terms.enforced

    def stand_in(token: str) -> str | None:
        word = word_of(token)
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
        return 1, stand_in(tokens[0])

    def marked(tokens: list[str]) -> Iterator[str]:
        start = 0
        while start < len(tokens):
            size, target = match(tokens[start : start + longest + 1])
            first, last = tokens[start], tokens[start + size - 1]
            before, after = JOINER * (first[0] == JOINER), JOINER * (last[-1] == JOINER)
            case = WAS_LOWER * bare(first)[0].islower()
            yield f"{before}{TERM_START}{target}{case}{TERM_END}{after}" if target else first
            start += size

    return lambda line: detokenise(marked(split(line)), code)
