"""Citation forms: a word or a term as a dictionary would print it."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.hashing import hash_spans
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.candidates import tally
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.words import opens_sentence

# A word is cited in the plural only if general use is plural too: a corpus may say only "peas".
_PLURAL_WORD_SHARE, _PLURAL_WORD_RATIO = 0.9, 15
# A term is cited in the plural if nearly all its occurrences, and enough of them, are plural.
_PLURAL_TERM_SHARE, _PLURAL_TERM_COUNT = 0.98, 6
_NOUNS = ("NOUN", "PROPN", UNTAGGED)


class _CitedWord(NamedTuple):
    form: str
    singular: str
    tag: str
    key: str
    content: bool
    cited: str


def cite_words(analyses: pd.DataFrame, language: Language) -> dict[str, str]:
    """Each content word's citation form, by its key."""
    morphology = Morphology(language)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    plurals: dict[str, Counter[str]] = defaultdict(Counter)
    rows = analyses[analyses["content"] & (analyses["count"] > 0)]
    common_words = set(rows.loc[rows["tag"] != "PROPN", "key"].tolist())
    columns = (rows[name].tolist() for name in ("form", "lemma", "tag", "key", "count", "initial"))
    for form, lemma, tag, key, count, initial in zip(*columns, strict=True):
        lower, lemma = form.lower(), lemma.lower().replace("’", "'")
        cased = form if lower == lemma else lemma.capitalize() if form.istitle() else lemma
        spellings[key][cased] += count - initial
        # A capital at the start of a sentence is ignored, unless the word is a name.
        is_name = key not in common_words or (tag == "PROPN" and count > initial)
        spellings[key][cased if is_name or not form.istitle() else lemma] += initial
        if tag in _NOUNS and lemma in morphology.singulars(lower):
            plurals[key][form if count > initial else lower] += count
    cited = {key: _commonest(counts) for key, counts in spellings.items()}
    for key, counts in plurals.items():
        plural = _commonest(counts)
        if counts.total() >= _PLURAL_WORD_SHARE * spellings[key].total() and (
            morphology.frequency(plural) > _PLURAL_WORD_RATIO * morphology.frequency(cited[key])
        ):
            cited[key] = plural
    return cited


def cite_terms(
    text: TaggedText,
    analyses: pd.DataFrame,
    language: Language,
    starts: Array,
    sizes: Array,
    terms: Array,
) -> pd.DataFrame:
    """A row for each term: its citation form (`text`) and the keys of its content words."""
    words = list(map(_CitedWord, *(analyses[column].tolist() for column in _CitedWord._fields)))
    opens = opens_sentence(text)
    kinds = hash_spans(text.tokens, starts, sizes)
    kinds += 2 * hash_spans(text.spaced.view(np.int8), starts + 1, sizes - 1)
    kinds += opens[starts]
    _, examples, counts = tally(kinds)

    variants: list[list[tuple[int, int, int]]] = [[] for _ in range(terms.max(initial=-1) + 1)]
    columns = (terms[examples], starts[examples], sizes[examples], counts)
    for term, start, size, count in zip(*(column.tolist() for column in columns), strict=True):
        variants[term].append((count, start, start + size))

    def cite(seen: list[tuple[int, int, int]]) -> tuple[str, list[str]]:
        as_written: dict[str, int] = defaultdict(int)  # A Counter is slow to make.
        singular: dict[str, int] = defaultdict(int)
        made_singular: dict[str, int] = defaultdict(int)
        for count, start, end in sorted(seen):
            run = [words[token] for token in text.tokens[start:end].tolist()]
            gaps = ["", *(" " * spaced for spaced in text.spaced[start + 1 : end].tolist())]
            forms = [word.form for word in run]
            if opens[start] and run[0].cited.islower() and not any(map(str.istitle, forms[1:2])):
                forms[0] = forms[0].lower()
            written = "".join(map(str.__add__, gaps, forms))
            as_written[written] += count
            changed = _in_the_singular(run, forms, language) if language.plurals else forms
            if changed == forms:
                singular[written] += count
            elif changed:
                made_singular["".join(map(str.__add__, gaps, changed))] += count
        total = sum(as_written.values())
        stays = total - sum(singular.values()) >= max(
            _PLURAL_TERM_COUNT, _PLURAL_TERM_SHARE * total
        )
        spellings = as_written if stays else singular or made_singular or as_written
        return _commonest(spellings), [word.key for word in run if word.content]

    return pd.DataFrame(map(cite, variants), columns=["text", "constituents"])


def _in_the_singular(
    run: list[_CitedWord], forms: list[str], language: Language
) -> list[str] | None:
    """Puts the head noun and the words that agree with it in the singular; None if it cannot."""
    if all(word.singular == word.form for word in run):
        return forms
    size = next((index for index, word in enumerate(run) if index and not word.content), len(run))
    nouns = [index for index in range(size) if run[index].tag in _NOUNS] or [0]
    head = run[nouns[0 if language.head == "first" else -1]]
    agreeing = run[:size] if language.head == "first" else [head]
    plural = [word for word in agreeing if word.form and word.singular != word.form]
    if not plural:
        return forms
    if head not in plural:
        # Either the head is invariable, or the plural belongs to another noun.
        return None if head.form.endswith(tuple(end for end, _ in language.plurals)) else forms
    if head.cited.lower() == head.form.lower() or not run[0].content:
        return None
    changed = list(forms)
    for index, word in enumerate(run):
        if word in plural:
            changed[index] = forms[index][0] + word.singular[1:]
        elif word in agreeing and word.tag != "NOUN" and word.form.endswith(head.form[-1]):
            return None
    return changed


def _commonest(counts: dict[str, int]) -> str:
    # Ties go to the last in code point order, which is the one with the fewest capitals.
    return max(zip(counts.values(), counts, strict=True))[1]
