"""Tokens from words in the style of Universal Dependencies, whether Stanza's or a file's."""

import re
from collections.abc import Sequence
from itertools import groupby
from os.path import commonprefix

from pivotlex.formats.conllu import ConlluWord
from pivotlex.settings.languages import language
from pivotlex.tagging.korean import headwords
from pivotlex.tagging.korean_treebanks import morphemes
from pivotlex.tagging.text import Analysis, Token, kept_features

_CONTENT_TAGS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
# Treebanks mark the parts of a compound, as in pää#maja or voet_bal, and number homonyms.
_JOINT, _NUMBER = re.compile(r"(?<=\w)-?[#_=+](?=\w)"), re.compile(r"(?<=\w)[#_]\d$")


def treebank_tokens(line: str, words: Sequence[ConlluWord], code: str) -> list[Token]:
    """The words of a contraction share their start."""
    if language(code).backend == "kiwi" and all(word.xpos for word in words):
        return headwords(line, (morpheme for word in words for morpheme in morphemes(word)))
    starts: list[int] = []
    groups = [list(group) for _, group in groupby(words, lambda word: word.start)]
    for group, end in zip(
        groups, [*(group[0].start for group in groups[1:]), len(line)], strict=False
    ):
        starts.append(group[0].start)
        starts += [_own_start(word, line, starts[-1], end) for word in group[1:]]
    distinct = sorted(set(starts))
    ends = dict(zip(distinct, [*distinct[1:], len(line)], strict=False))
    tokens, reached = [], 0
    for word, start in zip(words, starts, strict=True):
        # Of the words that start together, the first gets the written form, and the others none.
        start = reached = max(start, reached)
        form = line[start : ends.pop(start, start)].rstrip()
        tokens.append(
            (start, Analysis(form, _headword(word), word.tag, "", kept_features(word.features)))
        )
    return tokens


def _own_start(word: ConlluWord, line: str, start: int, end: int) -> int:
    """A content word is cut from the prefixes before it, so that a term can start with it."""
    if word.tag not in _CONTENT_TAGS:
        return start
    # Its own first letter may have merged with the prefix, and its last with a suffix.
    spellings = (word.form, word.form[:-1], word.form[1:], word.lemma)
    found = (line.find(each, start + 1, end) for each in spellings if len(each) > 1)
    return next((place for place in found if place > 0), start)


def _headword(word: ConlluWord) -> str:
    """The lemma without a treebank's marks. A mark that the form has too is no mark."""
    lemma, form = word.lemma, word.form
    if "|" in lemma and "|" not in form:
        options = sorted(
            filter(None, lemma.split("|")), key=lambda each: (not form.startswith(each), len(each))
        )
        lemma = next(iter(options), form)
    if not _NUMBER.search(form):
        lemma = _NUMBER.sub("", lemma)
    *parts, last = _JOINT.split(lemma)
    if not parts or _JOINT.search(form):
        return lemma
    # The earlier parts may be given as lemmas too, so they are taken as the form has them.
    least = max(len(commonprefix([form.lower(), parts[0].lower()])), 1)
    matches = {
        cut: len(commonprefix([form[cut:].lower(), last.lower()]))
        for cut in range(least, len(form))
    }
    size = len("".join(parts))
    cut = max(matches, key=lambda cut: (matches[cut], -abs(cut - size)), default=0)
    if (
        matches.get(cut, 0) < min(2, len(last))
        or len(commonprefix([form.lower(), parts[0].lower()])) < 2
    ):
        return "".join([*parts, last])
    return parts[0][0] + form[1:cut] + last
