"""Citation forms: a word or a term as a dictionary would print it."""

from collections import Counter, defaultdict
from collections.abc import Callable
from os.path import commonprefix
from typing import NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.hashing import hash_spans
from pivotlex.settings.languages import Language
from pivotlex.tagging.text import LISTED, UNTAGGED, TaggedText
from pivotlex.terms.candidates import tally
from pivotlex.terms.inflection import NOUNS, Word, head_of, in_the_nominative, in_the_singular
from pivotlex.terms.lemmas import Morphology
from pivotlex.terms.words import opens_sentence

# A word is cited in the plural only if general use is plural too: a corpus may say only "peas".
_PLURAL_WORD_SHARE, _PLURAL_WORD_RATIO = 0.9, 15
_LOWER_CASE_SHARE = 0.2
_SURE_COUNT = 50  # With fewer uses, the ratio must be up to three times as high.
# A term is cited in the plural if nearly all its occurrences, and enough of them, are plural.
_PLURAL_TERM_SHARE, _PLURAL_TERM_COUNT = 0.98, 6


class _Use(NamedTuple):
    """One way in which a term is written."""

    run: list[Word]
    gaps: list[str]
    forms: list[str]
    frequency: int


def cite_words(analyses: pd.DataFrame, language: Language) -> dict[str, str]:
    """Each content word's citation form, by its key."""
    morphology = Morphology(language)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    plurals: dict[str, Counter[str]] = defaultdict(Counter)
    rows = analyses[analyses["content"] & (analyses["count"] > 0)]
    common_words = set(rows.loc[rows["tag"] != "PROPN", "key"].tolist())
    names = ("form", "lemma", "tag", "features", "key", "count", "initial")
    columns, spelling = (rows[name].tolist() for name in names), language.spelling
    for form, spelled, tag, features, key, count, initial in zip(*columns, strict=True):
        lower, lemma = spelling.lower(form), spelling.lower(spelled).replace("’", "'")
        if LISTED in features:
            spellings[key][spelled] += count
            continue
        shared = len(commonprefix([lower, lemma]))
        cased = (
            form[:shared] + lemma[shared:] if shared or not form.istitle() else lemma.capitalize()
        )
        if spelling.noun_capitals and tag != UNTAGGED:
            spellings[key][spelled[0] + cased[1:]] += count
            continue
        spellings[key][cased] += count - initial
        # A capital at the start of a sentence is ignored, unless the word is a name.
        is_name = key not in common_words or (tag == "PROPN" and count > initial)
        spellings[key][cased if is_name or not form.istitle() else lemma] += initial
        if tag in NOUNS and lemma in morphology.singulars(lower):
            plurals[key][form if count > initial else lower] += count
    cited = {key: _usual(counts, spelling.lower) for key, counts in spellings.items()}
    for key, counts in plurals.items():
        plural = _commonest(counts)
        ratio = _PLURAL_WORD_RATIO * np.clip(_SURE_COUNT / counts.total(), 1, 3)
        if counts.total() >= _PLURAL_WORD_SHARE * spellings[key].total() and (
            morphology.frequency(plural) > ratio * morphology.frequency(cited[key])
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
    grammar: dict[str, object] = {"gender": "", "is_verbal": False}
    if language.agreement:
        grammar = {"gender": _genders(analyses), "is_verbal": _is_verbal(analyses)}
    analyses = analyses.assign(**grammar)
    words = list(map(Word, *(analyses[column].tolist() for column in Word._fields)))
    opens = opens_sentence(text)
    kinds = hash_spans(text.tokens, starts, sizes)
    kinds += 2 * hash_spans(text.spaced.view(np.int8), starts + 1, sizes - 1)
    kinds += opens[starts]
    _, examples, counts = tally(kinds)

    variants: list[list[tuple[int, int, int]]] = [[] for _ in range(terms.max(initial=-1) + 1)]
    columns = (terms[examples], starts[examples], sizes[examples], counts)
    for term, start, size, count in zip(*(column.tolist() for column in columns), strict=True):
        variants[term].append((count, start, start + size))

    def use(count: int, start: int, end: int) -> _Use:
        run = [words[token] for token in text.tokens[start:end].tolist()]
        gaps = ["", *(" " * spaced for spaced in text.spaced[start + 1 : end].tolist())]
        forms = [word.form.lower() if LISTED in word.features else word.form for word in run]
        if not language.spaced:  # A space is needed only beside Latin letters.
            is_ascii = [form.isascii() for form in forms]
            gaps = [gap * (is_ascii[n - 1] or is_ascii[n]) for n, gap in enumerate(gaps)]
        if opens[start] and run[0].cited.islower():
            is_title = not language.spelling.noun_capitals and any(map(str.istitle, forms[1:2]))
            forms[0] = forms[0] if is_title else language.spelling.lower(forms[0])
        return _Use(run, gaps, forms, count)

    def cite(seen: list[tuple[int, int, int]]) -> tuple[str, list[str]]:
        uses = [use(*each) for each in sorted(seen)]
        keys = [word.key for word in uses[-1].run if word.content]
        return _usual(_base_forms(uses, language), language.spelling.lower), keys

    return pd.DataFrame(map(cite, variants), columns=["text", "constituents"])


def _base_forms(uses: list[_Use], language: Language) -> dict[str, int]:
    """A term's spellings that may be cited, with their counts: as seen, or else as inflected."""
    as_written: dict[str, int] = defaultdict(int)  # A Counter is slow to make.
    attested: dict[str, int] = defaultdict(int)
    inflected: dict[str, int] = defaultdict(int)
    inflect = in_the_singular if language.plurals else in_the_nominative
    for run, gaps, forms, count in uses:
        written = "".join(map(str.__add__, gaps, forms))
        as_written[written] += count
        changed = inflect(run, forms, language) if language.plurals or language.agreement else None
        if changed == forms:
            attested[written] += count
        elif changed:
            inflected["".join(map(str.__add__, gaps, changed))] += count
    if language.plurals:
        total = sum(as_written.values())
        plurals = total - sum(attested.values())
        stays = plurals >= max(_PLURAL_TERM_COUNT, _PLURAL_TERM_SHARE * total)
        return as_written if stays else attested or inflected or as_written
    if attested or inflected or len(as_written) == 1:
        return attested or inflected or as_written
    # With no rule to inflect by, the uses with the barest head noun have to do.
    heads = [use.run[head_of(use.run, language)] for use in uses]
    sizes = [(head.form.lower() != head.cited.lower()) * len(head.form) for head in heads]
    barest = (use for use, size in zip(uses, sizes, strict=True) if size == min(sizes))
    spellings = ("".join(map(str.__add__, use.gaps, use.forms)) for use in barest)
    return {each: as_written[each] for each in spellings}


def _is_verbal(analyses: pd.DataFrame) -> pd.Series:
    """Whether each analysis's lemma is used as a verb more than it stands as another word."""
    is_verb, is_bare = (
        analyses["tag"] == "VERB",
        analyses["form"].str.lower() == analyses["key"].str.lower(),
    )
    votes = analyses["count"] * np.where(is_verb, 1, -1 * is_bare)
    return votes.groupby(analyses["key"]).transform("sum") > 0


def _genders(analyses: pd.DataFrame) -> pd.Series:
    """For each analysis, the gender that its word mostly has as a noun; or `Plur`."""
    nouns = analyses[analyses["tag"].isin(NOUNS) & (analyses["features"] != "")]
    gender = nouns["features"].str.extract(r"Gender=(\w+)", expand=False)
    is_cited = nouns["form"].str.lower() == nouns["cited"].str.lower()
    # The cited form's own gender counts most.
    votes = nouns["count"] * (1 + 9 * is_cited)
    gender = gender.mask(is_cited & nouns["features"].str.contains("Number=Plur"), "Plur")
    votes = votes.mask(
        (gender == "Plur") & (nouns["singular"].str.lower() == nouns["lemma"].str.lower()),
        nouns["count"],
    )
    totals = votes.groupby([nouns["key"], gender]).sum().sort_values(kind="stable")
    return analyses["key"].map(dict(totals.index.tolist())).astype("str").fillna("")


def _usual(counts: dict[str, int], lower: Callable[[str], str]) -> str:
    """Labels and headings give any word a capital, so a few uses without it are enough."""
    best = _commonest(counts)
    small = lower(best[:1]) + best[1:]
    return small if counts.get(small, 0) >= _LOWER_CASE_SHARE * counts[best] else best


def _commonest(counts: dict[str, int]) -> str:
    # Ties go to the last in code point order, which is the one with the fewest capitals.
    return max(zip(counts.values(), counts, strict=True))[1]
