"""MeCab with UniDic, for Japanese. UniDic's short units are joined into dictionary headwords."""

import shlex
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import fugashi

from pivotlex.tagging.plain import nonword
from pivotlex.tagging.text import Analysis, Tagger, Token

# By UniDic's part of speech, with its subclass where that matters.
_UNIVERSAL = {
    "名詞": "NOUN", "名詞,固有名詞": "PROPN", "名詞,数詞": "NUM", "名詞,助動詞語幹": "AUX",
    "代名詞": "PRON", "動詞": "VERB", "形容詞": "ADJ", "形状詞": "ADJ", "形状詞,助動詞語幹": "AUX",
    "副詞": "ADV", "連体詞": "DET", "接続詞": "CCONJ", "感動詞": "INTJ", "助詞": "ADP",
    "助詞,接続助詞": "SCONJ", "助動詞": "AUX", "接頭辞": "PREFIX", "接尾辞": "PART",
    "接尾辞,名詞的": "SUFFIX", "接尾辞,形状詞的": "SUFFIX", "記号": "SYM",
}  # fmt: skip
_WRITTEN_BASE = 10  # the field with the uninflected form, as the text spells it
_NOMINAL = ("NOUN", "PROPN", "ADJ")
# Nouns that serve as grammar.
_GRAMMATICAL = {"こと", "もの", "ため", "とき", "ところ", "はず", "わけ", "ほう"}
# Suffixes that attach to any noun, and so make no new headword.
_FREE_SUFFIXES = {*"達等毎用内中上後時", "たち", "ら", "ども", "さん", "ごと", "同士"}


def mecab_tagger(package: Path) -> Tagger:
    folder = next(package.rglob("sys.dic")).parent
    mecab = fugashi.GenericTagger(shlex.join(["-r", str(folder / "mecabrc"), "-d", str(folder)]))

    def tag(lines: Iterable[str]) -> Iterator[list[Token]]:
        for line in lines:
            tokens: list[Token] = []
            end = 0
            for node in mecab(line):
                start = line.index(node.surface, end)
                word = _analysis(node.surface, node.feature_raw)
                if tokens and start == end and (joined := _joined(tokens[-1][1], word)):
                    tokens[-1] = (tokens[-1][0], joined)
                else:
                    tokens.append((start, word))
                end = start + len(word.form)
            yield [(start, _alone(word)) for start, word in tokens]

    return tag


@cache
def _analysis(form: str, description: str) -> Analysis:
    fields = description.split(",")
    tag = _UNIVERSAL.get(",".join(fields[:2])) or _UNIVERSAL.get(fields[0], "PUNCT")
    if not any(map(str.isalpha, form)):
        return nonword(form)
    if len(fields) <= _WRITTEN_BASE or form.isascii():  # The dictionary lacks it.
        return Analysis(form, form, tag if tag == "NOUN" and not form.isascii() else "PROPN")
    if fields[4] == "*":
        return Analysis(form, form, "PART" if form in _GRAMMATICAL else tag)
    # The continuative form takes endings, such as the past tense's.
    return Analysis(form, fields[_WRITTEN_BASE], tag, "", "VerbForm=Conv" * ("連用形" in fields[5]))


@cache
def _joined(word: Analysis, following: Analysis) -> Analysis | None:
    """The two as one word, if a dictionary would list them so."""
    form = word.form + following.form
    if word.tag == "PREFIX" and following.tag in _NOMINAL and not following.form.isascii():
        return following._replace(form=form, lemma=word.form + following.lemma)
    is_suffix = following.tag == "SUFFIX" and following.form not in _FREE_SUFFIXES
    if is_suffix and word.tag in (*_NOMINAL, "VERB") and not word.form.isascii():
        tag = "ADJ" if following.form == "的" else "NOUN"
        return Analysis(form, form, tag, word.lemma if word.tag == "NOUN" else "")
    if word.tag in ("VERB", "ADJ") and following.tag in ("AUX", "SCONJ") and word.features:
        return word._replace(form=form, features="")
    return None


@cache
def _alone(word: Analysis) -> Analysis:
    """An affix that joined nothing is a noun if it is written in kanji or katakana."""
    if word.tag not in ("PREFIX", "SUFFIX"):
        return word
    is_noun = word.form[0] >= "ァ" and word.form not in _FREE_SUFFIXES
    return word._replace(tag="NOUN" if is_noun else "PART")
