"""Splits a term that the text lacks into words that it has."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import regex

from pivotlex.lexicon.keys import keyed
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED
from pivotlex.terms.positions import POSITIONS


@dataclass(frozen=True)
class Splitter:
    language: Language
    words: Collection[str]
    """The keys of the text's content words."""
    function_words: Collection[str]
    """Their forms, as loose keys."""
    bases_of: Callable[[str], Iterable[str]]

    def constituents(self, term: str) -> list[str]:
        """The keys of its content words; none unless the text has them all."""
        found = list(map(self._split, term.split()))
        return [] if None in found else [key for keys in found for key in keys or ()]

    def _split(self, word: str) -> list[str] | None:
        """The fewest pieces that spell what stands between two spaces."""
        if self.language.spelling.loose_key(word) in self.function_words:
            return []
        data, is_root = self.language, regex.match(self.language.root_character, word)
        is_unspaced = bool(is_root) or not data.spaced
        least = 2 if is_unspaced else data.root_letters - 1 if data.linking_letters else len(word)
        links = {*data.linking_letters, "-"}
        best: dict[int, tuple[int, list[str]]] = {0: (0, [])}
        for end in range(1, len(word) + 1):
            options = []
            for start, (pieces, keys) in best.items():
                piece, before = word[start:end], word[:start]
                is_whole = before[-1:] in ("", "-", "'", "’") and word[end : end + 1] in ("", "-")
                is_clitic = is_unspaced or piece.endswith(("'", "’"))
                if (len(piece) >= least or is_whole) and (key := self._key(piece)):
                    options.append((pieces + 1, [*keys, key]))
                elif (piece in links and start and end < len(word)) or (
                    is_clitic and data.spelling.loose_key(piece) in self.function_words
                ):
                    options.append((pieces + 1, keys))
            if options:
                best[end] = min(options)
        return best[len(word)][1] if len(word) in best else None

    def _key(self, piece: str) -> str | None:
        readings = self.language.spelling.possible_keys(piece, self.bases_of)
        return next((key for key in readings if key in self.words), None)


def unseen_units(parts: dict[str, list[str]], language: Language) -> pd.DataFrame:
    """Units without occurrences, which are translated by these constituents alone."""
    table = pd.DataFrame({"text": list(parts), "constituents": list(parts.values())})
    return table.assign(
        key=keyed(table["text"], language.spelling.key),
        words=list(map(len, parts.values())),
        **dict.fromkeys(("frequency", "nested", *POSITIONS), 0),
    ).assign(pos=UNTAGGED, pattern="", pmi=np.nan, derived=False, label=True)
