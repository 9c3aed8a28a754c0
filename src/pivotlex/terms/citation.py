"""Citation forms: a word or a term as a dictionary would print it."""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.candidates import hash_spans
from pivotlex.terms.lemmas import singulars

# A unit is cited in the plural once the text has shown that it has next to no singular.
_SINGULAR_SHARE, _PLURAL_WORD_COUNT, _PLURAL_TERM_COUNT = 0.02, 8, 20
_NOUNS = ("NOUN", "PROPN", UNTAGGED)


class _Word(NamedTuple):
    form: str
    lemma: str
    tag: str
    key: str
    content: bool


def cite_words(analyses: pd.DataFrame, language: Language) -> dict[str, str]:
    """Each content word's citation form, by its key."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    plurals: dict[str, Counter[str]] = defaultdict(Counter)
    columns = ["form", "lemma", "tag", "key", "count", "initial"]
    rows = analyses.loc[analyses["content"] & (analyses["count"] > 0), columns]
    for form, lemma, tag, key, count, initial in zip(*(rows[c].tolist() for c in columns), strict=True):
        lower, lemma = form.lower(), lemma.lower().replace("’", "'")
        cased = form if lower == lemma else lemma.capitalize() if form.istitle() else lemma
        # A capital at the start of a line says nothing about the word.
        spellings[key][cased] += 2 * (count - initial)
        spellings[key][cased if tag == "PROPN" or not form.istitle() else lemma] += initial
        if tag in _NOUNS and lemma in singulars(lower, language):
            plurals[key][cased[0] + lower[1:]] += 2 * count - initial
    cited = {}
    for key, counts in spellings.items():
        plural_uses = plurals[key].total()
        only_plural = plural_uses >= max(2 * _PLURAL_WORD_COUNT, (1 - _SINGULAR_SHARE) * counts.total())
        cited[key] = _commonest(plurals[key] if only_plural else counts)
    return cited


def cite_terms(
    text: TaggedText,
    analyses: pd.DataFrame,
    language: Language,
    starts: Array,
    sizes: Array,
    terms: Array,
) -> pd.DataFrame:
    """A row a term: its citation form (`text`) and the keys of its content words."""
    words = list(map(_Word, *(analyses[column].tolist() for column in _Word._fields)))
    usual = cite_words(analyses, language)
    attested = {(word.key, word.form.lower()) for word in words}
    opens_line = np.zeros(len(text.tokens) + 1, bool)
    opens_line[text.offsets] = True
    spelled = hash_spans(text.tokens, np.arange(len(words)), starts, sizes)
    spacing = hash_spans(text.spaced.view(np.int8), np.arange(2), starts + 1, sizes - 1)
    kinds = spelled + 2 * spacing + opens_line[starts]
    _, examples, counts = np.unique(kinds, return_index=True, return_counts=True)

    variants: list[list[tuple[int, int, int]]] = [[] for _ in range(terms.max(initial=-1) + 1)]
    columns = (terms[examples], starts[examples], sizes[examples], counts)
    for term, start, size, count in zip(*(column.tolist() for column in columns), strict=True):
        variants[term].append((start, start + size, count))

    def cite(seen: list[tuple[int, int, int]]) -> tuple[str, list[str]]:
        as_written: Counter[str] = Counter()
        singular: Counter[str] = Counter()
        made_singular: Counter[str] = Counter()
        for start, end, count in seen:
            run = [words[token] for token in text.tokens[start:end].tolist()]
            gaps = ["", *(" " * spaced for spaced in text.spaced[start + 1 : end].tolist())]
            forms = [word.form for word in run]
            if opens_line[start] and usual.get(run[0].key, "a").islower():
                forms[0] = forms[0].lower()
            written = "".join(map(str.__add__, gaps, forms))
            as_written[written] += count
            changed = _in_the_singular(run, forms, language, attested, usual)
            if changed == forms:
                singular[written] += count
            else:
                made_singular["".join(map(str.__add__, gaps, changed))] += count
        total = as_written.total()
        if total >= _PLURAL_TERM_COUNT and singular.total() < _SINGULAR_SHARE * total:
            return _commonest(as_written), [word.key for word in run if word.content]
        return _commonest(singular or made_singular), [word.key for word in run if word.content]

    return pd.DataFrame(map(cite, variants), columns=["text", "constituents"])


def _in_the_singular(
    run: list[_Word],
    forms: list[str],
    language: Language,
    attested: set[tuple[str, str]],
    usual: dict[str, str],
) -> list[str]:
    """Puts the head noun, and the words that agree with it, in singular forms that the text has."""
    if not language.plurals:
        return forms
    size = next((index for index, word in enumerate(run) if index and not word.content), len(run))
    nouns = [index for index in range(size) if run[index].tag in _NOUNS] or [0]
    head = nouns[0 if language.head == "first" else -1]
    if forms[head].lower() in (run[head].lemma.lower(), usual.get(run[head].key, "").lower()):
        return forms
    changed = list(forms)
    for index in range(size) if language.head == "first" else [head]:
        options = singulars(forms[index], language)
        known = (form for form in options if (run[index].key, form.lower()) in attested)
        changed[index] = next(known, forms[index])
    return changed if changed[head] != forms[head] else forms


def _commonest(counts: Counter[str]) -> str:
    # Of equals the last in code point order, which is the one with the fewest capitals.
    return max(counts, key=lambda spelling: (counts[spelling], spelling))
