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
    is_bracket,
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
        upper, lower = (
            np.bincount(line_of, words.test(has), len(lines)) for has in (_is_upper, _has_lower)
        )
        is_shouted = (upper > 1) & (lower == 0)
        is_folded = words.test(lambda w: w.istitle() and w not in known and w.lower() in known)
        words = words.mapped(str.lower, is_folded | is_shouted[line_of])
        return cls(tokens, words, is_folded, is_shouted)

    def cleared(self) -> Array:
        """Nothing jumps over markup, a bracket or a full stop. Placeholders keep their order."""
        positions = np.arange(len(self.tokens.words))
        is_wall = self.tokens.test(lambda token: is_markup(token) or is_bracket(token))
        is_after_wall = np.roll(is_wall, 1) | opens_sentence(self.tokens)
        cleared = np.maximum.accumulate(positions * (is_wall | is_after_wall))
        placeholders = np.flatnonzero(self.tokens.test(is_placeholder))
        cleared[placeholders[1:]] = np.maximum(cleared[placeholders[1:]], placeholders[:-1] + 1)
        return cleared

    def write(self, found: Derivations, targets: Array, vocabulary: list[str]) -> Text:
        """The translations' tokens, with the source's literals and capitals."""
        options, starts, ends = found.steps.T
        step_of, place = np.nonzero(targets[options] >= 0)
        text = Text(
            vocabulary, targets[options[step_of], place], np.searchsorted(step_of, found.offsets)
        )

        # A unit has as many literals on each side, and they keep their order.
        is_literal, in_source = text.test(LITERAL.__eq__), self.words.test(LITERAL.__eq__)
        steps = step_of[is_literal]
        ranks = np.arange(len(steps)) - np.searchsorted(steps, steps)
        places = np.flatnonzero(in_source)[bounds(in_source)[starts[steps]] + ranks]
        words = text.words.copy()
        words[is_literal] = len(vocabulary) + self.tokens.words[places]
        text = Text(vocabulary + self.tokens.vocabulary, words, text.offsets).mapped(str)

        origins = np.where(place == 0, starts[step_of], ends[step_of] - 1)
        needs_capital = opens_sentence(text) & self._in_capitalised_sentence()[origins]
        # A lost capital goes to the unit's longest word, which is the likeliest content word.
        folded, letters = bounds(self.is_folded), np.array([*map(len, vocabulary), 0])
        is_longest = place == letters[targets[options]].argmax(axis=1)[step_of]
        needs_capital |= is_longest & (folded[ends] > folded[starts])[step_of]
        text = text.mapped(capitalise, needs_capital)
        return text.mapped(shout, self.is_shouted[found.lines][text.line_of_each()])

    def _in_capitalised_sentence(self) -> Array:
        """A sentence in a script without case counts as capitalised."""
        opens = opens_sentence(self.tokens)
        is_capital = self.tokens.test(lambda t: not (word_of(t)[0].islower() or WAS_LOWER in t))
        openers = np.flatnonzero(opens)
        # Marks before a line's first word belong to its first sentence.
        first = np.searchsorted(openers, self.tokens.offsets[:-1])[self.tokens.line_of_each()]
        sentences = np.maximum(opens.cumsum() - 1, first)
        return np.asarray(np.append(is_capital[openers], False)[sentences])


def _is_upper(word: str) -> bool:
    return word.isupper() and len(word) > 1


def _has_lower(word: str) -> bool:
    """A letter of a script without case is no capital either."""
    return any(c.isalpha() and not c.isupper() for c in word) and not is_markup(word)
