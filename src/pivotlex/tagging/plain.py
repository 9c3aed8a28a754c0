"""Tagging for a language with no tagger: stop words and suffixes are induced from the text."""

from collections import Counter, defaultdict

import simplemma
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.text import UNTAGGED, Analysis, TaggedText, analysis_table, frequencies

# A stop word is short, makes up this share of all words, and is common in absolute terms too,
# so that a tiny text keeps its words.
_STOP_SHARE, _STOP_COUNT, _STOP_BYTES = 0.003, 100, 6
_SUFFIX_LETTERS, _SUFFIX_STEMS, _SUFFIX_SHARE = 4, 20, 0.02


def tag_plainly(pieces: Pieces, code: str) -> TaggedText:
    frequency = frequencies(pieces.tokens, len(pieces.forms))
    folded = [form.lower().replace("’", "'") for form in pieces.forms]
    words = {form for form in folded if any(map(str.isalpha, form))}
    if code in SUPPORTED_LANGUAGES:
        lemma_of = {word: simplemma.lemmatize(word, lang=code).lower() for word in words}
    else:
        lemma_of = strip_suffixes(words)

    counts: Counter[str] = Counter()
    for form, count in zip(folded, frequency.tolist(), strict=True):
        if form in lemma_of:
            counts[lemma_of[form]] += count
    threshold = max(_STOP_COUNT, _STOP_SHARE * counts.total())

    def analyse(form: str, lower: str) -> Analysis:
        if lower not in lemma_of:
            return Analysis(form, form, "NUM" if form[0].isdigit() else "PUNCT")
        lemma = lemma_of[lower]
        is_stop = counts[lemma] >= threshold and len(lemma.encode()) <= _STOP_BYTES
        return Analysis(form, lemma, "PART" if is_stop else UNTAGGED)

    analyses = analysis_table(map(analyse, pieces.forms, folded))
    return TaggedText(analyses, pieces.tokens, pieces.spaced, pieces.offsets)


def strip_suffixes(words: set[str]) -> dict[str, str]:
    """Maps a word to a shorter one from which a productive suffix derives it."""
    splits = [
        (word[:-size], word[-size:])
        for word in words
        for size in range(1, min(_SUFFIX_LETTERS + 1, len(word)))
        if word[:-size] in words and len(word[:-size].encode()) >= 3
    ]
    stems_with = Counter(suffix for _, suffix in splits)
    productive = max(_SUFFIX_STEMS, _SUFFIX_SHARE * max(stems_with.values(), default=0))
    paradigms = defaultdict(list)
    for stem, suffix in splits:
        if stems_with[suffix] >= productive:
            paradigms[stem].append(suffix)
    lemma_of = {word: word for word in words}
    for stem in sorted(paradigms, key=len):
        for suffix in paradigms[stem]:
            # A word that takes several suffixes itself is a lemma, though it looks inflected.
            if len(paradigms.get(stem + suffix, ())) < 3:
                lemma_of[stem + suffix] = lemma_of[stem]
    return lemma_of
