"""Prepares lines for the decoder, and restores literals and capitals in its output."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np

from pivotlex.compiled import Array
from pivotlex.translation.decoding.n_best import Derivations
from pivotlex.translation.text.casing import capitalise, opens_sentence, truecased, upper_case
from pivotlex.translation.text.tokenised import TokenisedText, offsets_of
from pivotlex.translation.text.tokens import (
    LITERAL,
    WAS_LOWER,
    is_bracket,
    is_markup,
    is_placeholder,
    model_form,
    tokeniser,
)


@dataclass(frozen=True)
class Batch:
    tokens: TokenisedText
    """The tokens as they were written."""
    words: TokenisedText
    """The same tokens in the phrase table's form: truecased, and with literals masked."""
    is_lowercased: Array
    """The tokens that lost a capital inside a sentence, since only their lower case is known."""
    is_all_caps: Array
    """The lines in capitals."""

    @classmethod
    def read(
        cls, lines: Sequence[str], code: str, names: set[str], known: Container[str]
    ) -> "Batch":
        tokens = TokenisedText.of(map(tokeniser(code), lines))
        # Markup is not masked, so it is an unknown word and is copied on its own.
        words = truecased(tokens.mapped(model_form, ~tokens.mask(is_markup)), names)
        line_of = tokens.line_numbers()
        upper, lower = (
            np.bincount(line_of, words.mask(has), len(lines)) for has in (_is_upper, _has_lower)
        )
        is_all_caps = (upper > 1) & (lower == 0)
        is_lowercased = words.mask(lambda w: w.istitle() and w not in known and w.lower() in known)
        words = words.mapped(str.lower, is_lowercased | is_all_caps[line_of])
        return cls(tokens, words, is_lowercased, is_all_caps)

    def walls(self) -> Array:
        """Reordering may not cross markup, a bracket or a full stop, nor swap placeholders."""
        positions = np.arange(len(self.tokens.words))
        is_wall = self.tokens.mask(lambda token: is_markup(token) or is_bracket(token))
        is_after_wall = np.roll(is_wall, 1) | opens_sentence(self.tokens)
        walls = np.maximum.accumulate(positions * (is_wall | is_after_wall))
        placeholders = np.flatnonzero(self.tokens.mask(is_placeholder))
        walls[placeholders[1:]] = np.maximum(walls[placeholders[1:]], placeholders[:-1] + 1)
        return walls

    def write(self, found: Derivations, targets: Array, vocabulary: list[str]) -> TokenisedText:
        """The translations' tokens, with the source's literals and capitals."""
        options, starts, ends = found.steps.T
        step_of, place = np.nonzero(targets[options] >= 0)
        text = TokenisedText(
            vocabulary, targets[options[step_of], place], np.searchsorted(step_of, found.offsets)
        )

        # A phrase pair has the same number of literals on both sides, in the same order.
        is_literal, in_source = text.mask(LITERAL.__eq__), self.words.mask(LITERAL.__eq__)
        steps = step_of[is_literal]
        ranks = np.arange(len(steps)) - np.searchsorted(steps, steps)
        places = np.flatnonzero(in_source)[offsets_of(in_source)[starts[steps]] + ranks]
        words = text.words.copy()
        words[is_literal] = len(vocabulary) + self.tokens.words[places]
        text = TokenisedText(vocabulary + self.tokens.vocabulary, words, text.offsets).mapped(str)

        origins = np.where(place == 0, starts[step_of], ends[step_of] - 1)
        needs_capital = opens_sentence(text) & self._in_capitalised_sentence()[origins]
        # A removed capital goes to the phrase's longest word, which is probably a content word.
        lowercased, letters = offsets_of(self.is_lowercased), np.array([*map(len, vocabulary), 0])
        is_longest = place == letters[targets[options]].argmax(axis=1)[step_of]
        needs_capital |= is_longest & (lowercased[ends] > lowercased[starts])[step_of]
        text = text.mapped(capitalise, needs_capital)
        return text.mapped(upper_case, self.is_all_caps[found.lines][text.line_numbers()])

    def _in_capitalised_sentence(self) -> Array:
        """A sentence in a script without case counts as capitalised."""
        opens = opens_sentence(self.tokens)
        is_capital = self.tokens.mask(lambda t: not (model_form(t)[0].islower() or WAS_LOWER in t))
        openers = np.flatnonzero(opens)
        # Marks before a line's first word belong to its first sentence.
        first = np.searchsorted(openers, self.tokens.offsets[:-1])[self.tokens.line_numbers()]
        sentences = np.maximum(opens.cumsum() - 1, first)
        return np.asarray(np.append(is_capital[openers], False)[sentences])


def _is_upper(word: str) -> bool:
    return word.isupper() and len(word) > 1


def _has_lower(word: str) -> bool:
    """Letters of scripts without case count as lower case."""
    return any(c.isalpha() and not c.isupper() for c in word) and not is_markup(word)
