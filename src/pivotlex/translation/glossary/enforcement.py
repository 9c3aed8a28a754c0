"""Decides which entries of a glossary are enforced.

A termbase settles a few choices within the system's domain. A general dictionary lists everyday
words, uninflected and in any of their senses, so enforcing it ruins a translation.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.formats.archives import input_files
from pivotlex.formats.readers import reader_for
from pivotlex.formats.tbx import marked_pairs, read_tbx
from pivotlex.formats.text import tidy
from pivotlex.hashing import hash_spans, hash_windows
from pivotlex.lexicon.evidence import read_entries
from pivotlex.lexicon.reading import first_line, read_lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source
from pivotlex.settings.translation import Glossary
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.marking import ENFORCED, FOR_UNKNOWN_WORDS
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.text.tokens import strip_joiners, tokeniser
from pivotlex.translation.translator import translate_lines

_COMMON = 1e-5  # the least share of the training corpus's tokens that a common expression has
_FUNCTION_WORDS = 30  # so many of a corpus's commonest words are taken for function words
_MAX_FUNCTION_WORDS, _MAX_COMMON_WORDS = 4, 1000  # in any termbase
_SHORT_LIST = 200
_POLYSEMOUS = 0.15  # a dictionary gives several translations for a larger share of its words
# A conflict is a common expression that the system translates otherwise. 30 cost about 0.3 BLEU.
_MAX_CONFLICTS, _MAX_CONFLICTS_WITH_SENSES = 30, 5


def read_glossary(glossary: Glossary, direction: Direction) -> pd.DataFrame:
    """Each source's best translation, with its `score`, `mark` and number of `translations`.

    The mark is `reviewed`, `preferred`, `termbase` for any other entry of a TBX file, or empty.
    """
    path = Path(glossary.path).expanduser()
    entries = read_lexicon(path, direction).entries
    entries[["source", "target"]] = entries[["source", "target"]].map(tidy)
    entries = entries.query("source != '' and target != ''")
    if entries.empty:
        raise InputError(f"the glossary {glossary.path} has no entry")
    entries = entries.assign(
        score=entries["score"].fillna(1),
        mark=_tbx_marks(path, entries),
        translations=entries.groupby("source")["target"].transform("size"),
    )
    if first_line(path).startswith("source\ttarget\trank\tscore"):
        # Of a lexicon that pivotlex built, only reviewed entries are enforced by default.
        reviewed = read_entries(path, top_k=1).query("reviewed != ''")["source"]
        entries["score"] = entries["score"].clip(upper=0.999)
        entries.loc[entries["source"].isin(reviewed), ["score", "mark"]] = 1, "reviewed"
    precedence = entries["mark"].map({"reviewed": 0, "preferred": 1}).sort_values(kind="stable")
    return entries.loc[precedence.index].drop_duplicates("source").sort_index()


def _tbx_marks(path: Path, entries: pd.DataFrame) -> list[str] | str:
    with input_files(path, Source(path=str(path))) as files:
        termbases = [f for f in files if reader_for(f, is_alone=len(files) == 1) is read_tbx]
        marks = {(tidy(a), tidy(b)): mark for f in termbases for a, b, mark in marked_pairs(f)}
    pairs = zip(entries["source"], entries["target"], strict=True)
    return [marks.get(pair, "termbase") for pair in pairs] if termbases else ""


def decide_uses(glossary: Glossary, systems: Sequence[System]) -> pd.DataFrame:
    """Each entry's `source`, `target`, `use` and `reason`."""
    direction = Direction(systems[0].direction.source, systems[-1].direction.target)
    entries = read_glossary(glossary, direction).assign(use="unused", reason="low score")
    entries.loc[entries["score"] >= glossary.min_score, "use"] = FOR_UNKNOWN_WORDS
    is_enforced = entries["score"] >= glossary.enforce_from
    is_reviewed, is_preferred = entries["mark"] == "reviewed", entries["mark"] == "preferred"
    if glossary.enforce_from >= 1:
        # Preferred terms are judged apart too, so that they hold inside a general dictionary.
        for is_tested in (is_enforced & is_preferred, is_enforced & ~is_reviewed & ~is_preferred):
            if is_tested.any() and _is_general_dictionary(entries[is_tested], systems):
                is_enforced &= ~is_tested
                entries.loc[is_tested, "reason"] = "general dictionary"
    entries.loc[is_enforced, ["use", "reason"]] = ENFORCED, "term"
    entries.loc[is_enforced & (is_reviewed | is_preferred), "reason"] = entries["mark"]
    return entries[["source", "target", "use", "reason"]]


def _is_general_dictionary(entries: pd.DataFrame, systems: Sequence[System]) -> bool:
    """Judges a list by how much of the training corpus's everyday vocabulary it translates."""
    code, sources = systems[0].direction.source, entries["source"]
    corpus = TokenisedText.load(systems[0].corpus, code).mapped(_spelling)
    if sources.isin(_function_words(corpus)).sum() > _MAX_FUNCTION_WORDS:
        return True
    counts = _occurrences(TokenisedText.of(map(tokeniser(code), sources)).mapped(_spelling), corpus)
    is_common, is_phrase = counts > _COMMON * len(corpus.words), sources.str.contains(" ")
    if (is_common & ~is_phrase).sum() > _MAX_COMMON_WORDS:
        return True
    if is_phrase.mean() > 0.5 or (entries["mark"] == "preferred").all():
        return False
    lists_senses = len(entries) > 100 and (entries["translations"] > 1).mean() > _POLYSEMOUS
    if not lists_senses and (len(entries) <= _SHORT_LIST or (entries["mark"] != "").all()):
        return False
    common = entries[is_common]
    unaided = pd.Series(translate_lines(common["source"].tolist(), systems), common.index, "str")
    conflicts = (unaided.str.lower() != common["target"].str.lower()).sum()
    return bool(conflicts > (_MAX_CONFLICTS_WITH_SENSES if lists_senses else _MAX_CONFLICTS))


def _spelling(token: str) -> str:
    return strip_joiners(token).lower()


def _function_words(corpus: TokenisedText) -> list[str]:
    """A very small corpus has fewer, since its commonest words include nouns."""
    by_frequency = np.argsort(-np.bincount(corpus.words), kind="stable")
    words = [corpus.vocabulary[n] for n in by_frequency if corpus.vocabulary[n].isalpha()]
    return words[: min(_FUNCTION_WORDS, len(words) // 100)]


def _occurrences(phrases: TokenisedText, corpus: TokenisedText) -> Array:
    """How often each line of `phrases` stands in the corpus."""
    words = pd.Index(corpus.vocabulary).get_indexer(phrases.vocabulary)[phrases.words]
    sizes = np.diff(phrases.offsets)
    hashes, counts = hash_spans(words, phrases.offsets[:-1], sizes), np.zeros(len(sizes), int)
    for size in np.unique(sizes).tolist():
        found = pd.Series(hash_windows(corpus.words, corpus.offsets, size)[1])
        counts += found[found.isin(hashes)].value_counts().reindex(hashes, fill_value=0).to_numpy()
    return counts
