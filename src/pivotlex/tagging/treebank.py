"""Tokens from words in the style of Universal Dependencies, whether Stanza's or a file's."""

from collections.abc import Sequence

from pivotlex.formats.conllu import ConlluWord
from pivotlex.tagging.korean import headwords
from pivotlex.tagging.korean_treebanks import morphemes
from pivotlex.tagging.text import Analysis, Token


def treebank_tokens(line: str, words: Sequence[ConlluWord], code: str) -> list[Token]:
    """The words of a contraction share their start."""
    if code == "ko" and all(word.xpos for word in words):
        return headwords(line, (morpheme for word in words for morpheme in morphemes(word)))
    starts = sorted({word.start for word in words})
    ends = dict(zip(starts, [*starts[1:], len(line)], strict=False))
    tokens = []
    for word in words:
        # The first word of a contraction gets the written form, and the others an empty one.
        form = line[word.start : ends.pop(word.start, word.start)].rstrip()
        tokens.append((word.start, Analysis(form, word.lemma, word.tag)))
    return tokens
