"""Which candidates are terms: frequent, cohesive, and no mere fragment of a longer one."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array, kernel
from pivotlex.settings.languages import Language
from pivotlex.settings.stages import Terms
from pivotlex.tagging.text import UNTAGGED, TaggedText
from pivotlex.terms.candidates import find_candidates, sum_over
from pivotlex.terms.citation import cite_terms

# With no tags to rule out chance neighbours, only PMI can.
_EXTRA_PMI_UNTAGGED = 3.0
# A compound written solid is a word, and gets an entry as soon as a word does.
_SOLID_COUNT = 2


class Spans(NamedTuple):
    """Occurrences of units, in the order of their first tokens."""

    starts: Array
    sizes: Array
    units: Array


def identify_terms(
    text: TaggedText, analyses: pd.DataFrame, language: Language, settings: Terms
) -> tuple[pd.DataFrame, Spans]:
    """Returns a row a term (`text`, `frequency`, `pmi`, `pattern`...), and their occurrences."""
    found = find_candidates(text, analyses, language, settings)
    numbers, _ = pd.factorize(found.identities)
    spans = Spans(found.starts, found.sizes, numbers)
    counts, examples = np.bincount(numbers), _first_occurrences(numbers)

    lemma_counts = analyses.groupby("key")["count"].transform("sum").to_numpy()
    surprise = np.log2(len(text.tokens) / np.maximum(lemma_counts, 1)) * analyses["content"]
    chance = sum_over(text.tokens, surprise.to_numpy(), found.starts[examples], found.sizes[examples])
    pmi = np.log2(counts / max(len(text.tokens), 1)) + chance
    untagged = (analyses["tag"] == UNTAGGED).any()
    kept = (counts >= settings.min_count) & (pmi >= settings.min_pmi + _EXTRA_PMI_UNTAGGED * untagged)
    kept &= np.bincount(numbers, found.patterns > 0, len(counts)) > 0
    nested = _commonest_container(spans, examples[kept], counts)
    kept &= nested < counts
    if language.free_spacing and language.spaced and settings.preset == "full":
        kept |= np.bincount(numbers, _is_solid(text, analyses, spans), len(counts)) >= _SOLID_COUNT
    # A label is kept too, in case another language turns out to translate the same one.
    labels = ~kept & (np.bincount(numbers, found.whole, len(counts)) > 0)
    kept |= labels

    chosen = kept[numbers]
    spans = Spans(found.starts[chosen], found.sizes[chosen], (np.cumsum(kept) - 1)[numbers[chosen]])
    terms = cite_terms(text, analyses, language, *spans).assign(
        frequency=counts[kept],
        pmi=pmi[kept],
        pattern=pd.array(found.pattern_names, "str")[found.patterns[examples[kept]]],
        nested=nested[kept],
        words=found.sizes[examples[kept]],
        label=labels[kept],
    )
    return terms, spans


def _first_occurrences(numbers: Array) -> Array:
    """For numbers given in order of first appearance."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(numbers), prepend=-1))


def _is_solid(text: TaggedText, analyses: pd.DataFrame, spans: Spans) -> Array:
    """Whether each span is all of the content words between two spaces."""
    is_word = analyses["content"].to_numpy()[text.tokens]
    joins = np.concatenate([[False], is_word[:-1] & is_word[1:] & ~text.spaced[1:], [False]])
    ends, total = spans.starts + spans.sizes, np.cumsum(joins)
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
