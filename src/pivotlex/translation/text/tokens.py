"""Reversible tokenisation: tokens record their spacing, so joining needs no language rules.

A punctuation mark, a clitic or a placeholder that touches its neighbour carries a joiner on that
side. The models learn the joiners as part of the words.
"""

from collections.abc import Callable, Iterable
from functools import cache

import regex

from pivotlex.formats.messages import ENTITY, PLACEHOLDER, TAG
from pivotlex.settings.languages import language
from pivotlex.tagging.pieces import splitter

JOINER = "\u2060"
"""`tidy` removes this character, so it never occurs in the input."""
LITERAL = "<#>"
"""What the models see in place of a number, a placeholder, an address or a name in code."""
TERM_START, TERM_END = "\ufff9", "\ufffb"
"""These enclose a glossary's translation in the source, which the decoder copies."""
WAS_LOWER = "\ufffa"
"""Follows such a translation if the source term began in lower case."""

_TERM = f"{TERM_START}[^{TERM_END}]*{TERM_END}"
_MARKUP = regex.compile(rf"{TAG.pattern}|\\[nt]")
_WHOLE = rf"{_TERM}|{_MARKUP.pattern}|{ENTITY.pattern}|(?x:{PLACEHOLDER})"
_NAME = r"""(?x: (?<![\w/.-]) (?:
    [a-z]+://[^\s<>"]*[\w/] | [\w.+-]+@\w[\w.-]*\w | --[A-Za-z][\w-]* | -[A-Za-z](?!\w)
  | (?:www\.|[A-Za-z]:\\)[^\s<>"]*\w | (?:[\w.-]+/)+[\w-]+\.[a-z]+(?!\w) | \d+/\d+/\d+
  | [~.]*(?:/[\w.-]*\w){2,}/? | [A-Za-z0-9][\w-]+(?:\.[a-z][a-z0-9]+|_[A-Za-z0-9]+)+(?!\w) ))"""
_KEPT = regex.compile(f"({_WHOLE}|{_NAME})")
_RUN = regex.compile(rf"(?:(?=[<{{{TERM_START}])(?:{_WHOLE})|[^ ])+")
_MAY_HOLD_SPACES = regex.compile(f"[<{{{TERM_START}]")
_BRACKET = regex.compile(r"[\p{Ps}\p{Pe}]+")
_QUOTE = regex.compile(r"\p{Quotation_Mark}+")
_NUMBER = regex.compile(r"\d+(?:[.,:]\d+)*")
_WORD = regex.compile(r"[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?")
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}ー\u3001-\u303f\uff01-\uff65]"
_CHARACTERS = regex.compile(rf"(?={_UNSPACED})\X|(?:(?!{_UNSPACED}).)+")
_IS_UNSPACED = regex.compile(_UNSPACED)
_JOIN = regex.compile(f" ?{JOINER}+ ?")
_NEEDLESS_SPACE = regex.compile(f"(?<={_UNSPACED}) | (?={_UNSPACED})")


def tokeniser(code: str) -> Callable[[str], list[str]]:
    """Splits a tidy line. A script without spaces is split into characters."""
    split_words, is_spaced = splitter(language(code)), language(code).spaced

    def split_plain(text: str) -> list[str]:
        parts = [text] if is_spaced else _CHARACTERS.findall(text)
        return [piece for part in parts for piece in split_words(part)]

    @cache
    def split_run(run: str) -> list[str]:
        if run.isalpha() and run.isascii():
            return [run]
        pieces = [
            piece
            for is_kept, part in enumerate(_KEPT.split(run))
            for piece in ([part] if is_kept % 2 else split_plain(part))
        ]
        tokens = pieces.copy()
        for right in range(1, len(pieces)):
            before, after = pieces[right - 1 : right + 1]
            if not is_spaced and _IS_UNSPACED.search(before[-1] + after[0]):
                continue
            if _joiner_priority(before) > _joiner_priority(after):
                tokens[right - 1] += JOINER
            else:
                tokens[right] = JOINER + tokens[right]
        return tokens

    def split(line: str) -> list[str]:
        runs = _RUN.findall(line) if _MAY_HOLD_SPACES.search(line) else line.split()
        return [token for run in runs for token in split_run(run)]

    return split


def _joiner_priority(piece: str) -> int:
    """Of two pieces that touch, the one that is less like a word takes the joiner."""
    if _MARKUP.fullmatch(piece):
        return 3
    if _is_literal(piece):
        return 1
    return 0 if _WORD.fullmatch(piece) or piece.startswith(TERM_START) else 2


def _is_literal(piece: str) -> bool:
    is_term = piece.startswith(TERM_START)
    return not is_term and bool(_NUMBER.fullmatch(piece) or _KEPT.fullmatch(piece))


def detokenise(tokens: Iterable[str], code: str) -> str:
    line: str = _JOIN.sub("", " ".join(tokens))
    return line if language(code).spaced else _NEEDLESS_SPACE.sub("", line)


def strip_term_marks(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, TERM_START + WAS_LOWER + TERM_END)))


def strip_joiners(token: str) -> str:
    return token.strip(JOINER)


def model_form(token: str) -> str:
    """Masks a literal, and normalises apostrophes."""
    if token.isalpha() or token == LITERAL:
        return token
    return LITERAL if _is_literal(strip_joiners(token)) else token.replace("’", "'")


def has_words(line: str) -> bool:
    return any(map(str.isalpha, _KEPT.sub("", line)))


def is_markup(token: str) -> bool:
    return bool(_MARKUP.fullmatch(strip_joiners(token)))


def is_bracket(token: str) -> bool:
    return bool(_BRACKET.fullmatch(strip_joiners(token)))


def is_paired(token: str) -> bool:
    return is_bracket(token) or bool(_QUOTE.fullmatch(strip_joiners(token)))


def is_placeholder(token: str) -> bool:
    """Programs fill placeholders by position, so a translation must keep their order."""
    return strip_joiners(token).startswith(("%", "{")) and model_form(token) == LITERAL
