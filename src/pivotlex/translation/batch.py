"""A batch of lines on its way through a system: from text to words, and from steps to text."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np

from pivotlex.compiled import Array
from pivotlex.translation.casing import capitalise, opens_sentence, shout, truecased
from pivotlex.translation.decoding import Derivations
from pivotlex.translation.text import Text, bounds
from pivotlex.translation.tokens import (
    LITERAL,
    WAS_LOWER,
    is_markup,
    is_placeholder,
    tokeniser,
    word_of,
)


@dataclass(frozen=True)
class Batch:
    tokens: Text
    """As they were written."""
    words: Text
    """As the table knows them."""
    is_folded: Array
    """The tokens that lost a capital inside a sentence, since only their lower case is known."""
    is_shouted: Array
    """The lines in capitals."""

    @classmethod
    def read(
        cls, lines: Sequence[str], code: str, names: set[str], known: Container[str]
    ) -> "Batch":
        tokens = Text.of(map(tokeniser(code), lines))
        # Left as it is, markup is an unknown word, and so no part of any phrase.
        words = truecased(tokens.mapped(word_of, ~tokens.test(is_markup)), names)
        line_of = tokens.line_of_each()
        capitals = np.bincount(
            line_of, words.test(lambda w: w.isupper() and len(w) > 1), len(lines)
        )
        is_shouted = (capitals > 1) & (
            np.bincount(line_of, words.test(_has_lower), len(lines)) == 0
        )
        is_folded = words.test(lambda w: w.istitle() and w not in known and w.lower() in known)
        words = words.mapped(str.lower, is_folded | is_shouted[line_of])
        return cls(tokens, words, is_folded, is_shouted)

    def cleared(self) -> Array:
        """Nothing crosses markup or the start of a sentence, and placeholders keep their order."""
        positions = np.arange(len(self.tokens.words))
        is_tag = self.tokens.test(is_markup)
        cleared = np.where(is_tag | np.roll(is_tag, 1) | opens_sentence(self.tokens), positions, 0)
        placeholders = np.flatnonzero(self.tokens.test(is_placeholder))
        cleared = np.maximum.accumulate(cleared)
        cleared[placeholders[1:]] = np.maximum(cleared[placeholders[1:]], placeholders[:-1] + 1)
        return cleared

    def write(self, found: Derivations, targets: Array, vocabulary: list[str]) -> Text:
        """The translations' tokens, with the source's literals and capitals."""
        options, starts, _ = found.steps.T
        step_of, place = np.nonzero(targets[options] >= 0)
        text = Text(
            vocabulary, targets[options[step_of], place], np.searchsorted(step_of, found.offsets)
        )
        origins = starts[step_of]

        # A unit has as many literals on each side, and they keep their order.
        is_literal, in_source = text.test(LITERAL.__eq__), self.words.test(LITERAL.__eq__)
        steps = step_of[is_literal]
        ranks = np.arange(len(steps)) - np.searchsorted(steps, steps)
        places = np.flatnonzero(in_source)[bounds(in_source)[starts[steps]] + ranks]
        words = text.words.copy()
        words[is_literal] = len(vocabulary) + self.tokens.words[places]
        text = Text(vocabulary + self.tokens.vocabulary, words, text.offsets).mapped(str)

        needs_capital = opens_sentence(text) & self._in_capitalised_sentence()[origins]
        text = text.mapped(capitalise, needs_capital | (self.is_folded[origins] & (place == 0)))
        return text.mapped(shout, self.is_shouted[found.lines][text.line_of_each()])

    def _in_capitalised_sentence(self) -> Array:
        """A sentence in a script without case counts as capitalised."""
        opens = opens_sentence(self.tokens)
        is_capital = self.tokens.test(lambda t: not (word_of(t)[0].islower() or WAS_LOWER in t))
        openers = np.flatnonzero(opens)
        # Marks before a line's first word belong to its first sentence.
        first = np.searchsorted(openers, self.tokens.offsets[:-1])[self.tokens.line_of_each()]
        return np.asarray(
            np.append(is_capital[openers], False)[np.maximum(opens.cumsum() - 1, first)]
        )


def _has_lower(word: str) -> bool:
    return word != word.upper() and not is_markup(word)
