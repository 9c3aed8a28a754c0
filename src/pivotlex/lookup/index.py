"""Answers from a lexicon's index. It imports nothing slow, so that one look-up is quick."""

import json
import sqlite3
import unicodedata
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pivotlex.errors import InputError
from pivotlex.formats.text import tidy
from pivotlex.lookup.answers import Answer, Example, Headword, Sense, Translation
from pivotlex.settings.spelling import Spelling

TARGETS = 10
"""How many of a headword's translations an index holds."""
_SUGGESTIONS, _LEAST_SIMILARITY = 5, 0.6


class Index:
    """A built lexicon, open for look-ups. Close it, or use it in a `with` statement."""

    def __init__(self, path: Path) -> None:
        try:
            self._database = sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)
            self.about: dict[str, Any] = json.loads(self.rows("SELECT json FROM about")[0][0])
        except sqlite3.Error as error:
            raise InputError(f"{path} cannot be read ({error}): delete it, build again") from None

    @classmethod
    def of(cls, folder: Path | str, direction: str | None = None) -> Self:
        """The index in a build's folder. The direction is needed only if there are several."""
        paths = {path.stem: path for path in sorted(Path(folder, "index").glob("*.sqlite"))}
        if not paths:
            raise InputError(f"{folder} holds no finished build: name a folder that one wrote to")
        if direction and direction not in paths:
            from pivotlex.settings.codes import parse_direction

            direction = str(parse_direction(direction))
        if direction in paths or (not direction and len(paths) == 1):
            return cls(paths[direction or min(paths)])
        raise InputError(f"{folder} has {', '.join(paths)}: choose one with --direction")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    @cached_property
    def spelling(self) -> Spelling:
        """The rules by which its keys were made. Version 0.2.0 had one set for all languages."""
        if "spelling" not in self.about:
            from pivotlex.settings.languages import UNKNOWN_LANGUAGE, language

            return language(UNKNOWN_LANGUAGE).spelling
        stored: dict[str, Any] = {
            name: tuple(map(tuple, value)) if isinstance(value, list) else value
            for name, value in self.about["spelling"].items()
        }
        return Spelling(**stored)

    @property
    def origin_columns(self) -> str:
        """For a query of the entries. An index of version 0.2.0 lacks them."""
        return "origin, count" if "version" in self.about else "'', 0"

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._database.execute(query, values).fetchall()

    def termhood(self) -> list[tuple[str, float | None, float]]:
        """Each source's key, termhood and consensus."""
        return self.rows("SELECT * FROM termhood")

    def look_up(self, word: str, top_k: int = 5, *, strict: bool = False) -> Answer:
        """If `strict`, a homograph never stands in for the word, and nothing is suggested."""
        query = "SELECT text, pos, frequency, missing FROM words WHERE key = ?"
        keys = self.spelling.possible_keys(tidy(word), self._bases)
        known = [row for key in keys for row in self.rows(query, key)]
        if strict:
            known = [row for row in known if row[-1] != "too rare"][:1] or known
        headwords = [
            Headword(text, pos, frequency, self._senses(text, top_k))
            for text, pos, frequency, missing in known
            if not missing
        ]
        if headwords:
            return Answer(word, headwords)
        reason = known[0][-1] if known else "no term" if " " in tidy(word) else "unseen"
        return Answer(word, [], reason, () if strict else self._similar(keys[0].casefold()))

    def _bases(self, form: str) -> list[str]:
        query = "SELECT base FROM forms WHERE form = ? ORDER BY place"
        return [base for (base,) in self.rows(query, form)]

    def _senses(self, source: str, top_k: int) -> list[Sense]:
        senses = defaultdict(list)
        for pivot, target, rank, score, pos, reviewed, own, other, origin, count in self.rows(
            "SELECT pivot, target, rank, score, target_pos, reviewed, source_example, "
            f"target_example, {self.origin_columns} FROM entries "
            "WHERE source = ? AND rank <= ? ORDER BY rank",
            source,
            top_k,
        ):
            examples = self._example(own), self._example(other)
            senses[pivot].append(
                Translation(target, rank, score, pos, bool(reviewed), *examples, origin, count)
            )
        return [Sense(pivot, translations) for pivot, translations in senses.items()]

    def _example(self, number: int) -> Example | None:
        query = "SELECT language, text, other_language, other_text FROM examples WHERE number = ?"
        return next((Example(*row) for row in self.rows(query, number)), None)

    @cached_property
    def _headwords(self) -> tuple[list[str], list[str]]:
        """As written, and decomposed, so that a wrong accent or jamo is one small difference."""
        (joined,) = self.rows("SELECT lines FROM headwords")[0]
        return joined.splitlines(), unicodedata.normalize("NFD", joined.casefold()).splitlines()

    def _similar(self, key: str) -> tuple[str, ...]:
        from rapidfuzz.distance.OSA import normalized_similarity
        from rapidfuzz.process import extract

        texts, letters = self._headwords
        close = extract(
            unicodedata.normalize("NFD", key),
            letters,
            scorer=normalized_similarity,
            limit=_SUGGESTIONS,
            score_cutoff=_LEAST_SIMILARITY,
        )
        return tuple(texts[place] for *_, place in close)
