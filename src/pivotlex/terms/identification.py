"""Which candidates are terms: frequent, cohesive, and not only part of a longer one."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array, kernel
from pivotlex.settings.languages import Language
from pivotlex.settings.stages import TermIdentification
from pivotlex.tagging.text import UNTAGGED, TaggedText, frequencies
from pivotlex.terms.candidates import find_candidates, sum_over, tally
from pivotlex.terms.citation import cite_terms

# A closed compound (written without spaces) needs only as many occurrences as a word.
_COMPOUND_COUNT = 2


class Spans(NamedTuple):
    """Occurrences of units, in the order of their first tokens."""

    starts: Array
    sizes: Array
    units: Array


def identify_terms(
    text: TaggedText, analyses: pd.DataFrame, language: Language, settings: TermIdentification
) -> tuple[pd.DataFrame, Spans]:
    """A row for each term (`text`, `frequency`, `pmi`, `pattern`...), and the occurrences."""
    statistics, spans = _choose(text, analyses, language, settings)
    terms = cite_terms(text, analyses, language, *spans).assign(**statistics)
    if settings.set_phrases and language.set_phrases and (analyses["tag"] != UNTAGGED).all():
        # Many only look like set phrases ("on the site"), so they may be targets but not sources.
        terms["label"] |= terms["pattern"].str.fullmatch(language.set_phrases.replace(" ", ""))
    return terms, spans


def _choose(
    text: TaggedText, analyses: pd.DataFrame, language: Language, settings: TermIdentification
) -> tuple[dict[str, Any], Spans]:
    found = find_candidates(text, analyses, language, settings)
    numbers, examples, counts = tally(found.identities)
    spans = Spans(found.starts, found.sizes, numbers)

    def seen(condition: Array) -> Array:
        return frequencies(numbers[condition], len(counts))

    places = (found.starts[examples], found.sizes[examples])
    pmi = _pmi(text, analyses, *places, counts)
    is_term = (seen(found.strict) > 0) & (pmi >= settings.min_pmi)
    is_collocation = (seen(found.patterns > 0) > 0) & (pmi >= settings.collocation_pmi)
    kept = (counts >= settings.min_count) & (is_term | is_collocation)
    nested = _commonest_container(spans, examples[kept & is_term], counts)
    kept &= nested < counts
    if language.free_spacing and language.spaced and settings.preset == "full":
        joins = text.attached(analyses["content"].to_numpy())
        kept |= seen(_is_closed_compound(spans, joins)) >= _COMPOUND_COUNT
    # `label` marks what may be a target but is not listed as a source: a short line that is no
    # term, and a rare term of two words.
    words = sum_over(text.tokens, analyses["content"].to_numpy(float), *places)
    rare = np.flatnonzero(is_term & ~kept & (nested == 0) & (words == 2))
    labels = ~kept & (seen(found.whole) > 0)
    labels[rare[np.lexsort((-pmi[rare], -counts[rare]))[: settings.rare_terms]]] = True
    kept |= labels

    is_kept = kept[numbers]
    units = (np.cumsum(kept, dtype=np.int32) - 1)[numbers[is_kept]]
    statistics = {
        "frequency": counts[kept],
        "pmi": pmi[kept],
        "pattern": pd.array(found.pattern_names, "str")[found.patterns[examples[kept]]],
        "nested": nested[kept],
        "words": found.sizes[examples[kept]],
        "label": labels[kept],
    }
    return statistics, Spans(found.starts[is_kept], found.sizes[is_kept], units)


def _pmi(
    text: TaggedText, analyses: pd.DataFrame, starts: Array, sizes: Array, counts: Array
) -> Array:
    """The PMI of a span's content words, or of all its tokens if it has only one content word."""
    total = max(len(text.tokens), 1)
    is_word = analyses["content"].to_numpy(float)
    names = analyses["key"].where(analyses["content"], analyses["form"].str.lower())
    frequency = analyses["count"].groupby(names).transform("sum").to_numpy()
    surprise = np.log2(total / np.maximum(frequency, 1))
    words, of_words, of_all = (
        sum_over(text.tokens, values, starts, sizes)
        for values in (is_word, surprise * is_word, surprise)
    )
    return np.asarray(np.log2(counts / total) + np.where(words > 1, of_words, of_all))


def _is_closed_compound(spans: Spans, joins: Array) -> Array:
    """Whether each span is all of the content words between two spaces."""
    ends, total = spans.starts + spans.sizes, np.cumsum(joins, dtype=np.int32)
    inside = total[ends - 1] - total[spans.starts]
    return np.asarray((inside == spans.sizes - 1) & ~joins[spans.starts] & ~joins[ends])


@kernel
def _commonest_container(spans: Spans, containers: Array, counts: Array) -> Array:
    """For each unit, the count of the commonest longer one that holds it."""
    starts, sizes, units = spans
    nested = np.zeros_like(counts)
    for outer in containers:
        end = starts[outer] + sizes[outer]
        for inner in range(np.searchsorted(starts, starts[outer]), np.searchsorted(starts, end)):
            if inner != outer and starts[inner] + sizes[inner] <= end:
                nested[units[inner]] = max(nested[units[inner]], counts[units[outer]])
    return nested
