"""What words' first and last letters say: their likely properties, and their related forms."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise
from os.path import commonprefix

import numpy as np
import pandas as pd
import regex
from scipy.sparse import csr_array
from scipy.sparse.linalg import lsqr

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.vectors.sparse import count_cells, strongest

_Affixes = tuple[str, str]  # a prefix and a suffix
_PREFIX_LETTERS, _SUFFIX_LETTERS = 4, 8
_BASE_LETTERS = 2  # A lemma has short affixes, if any.
_FORMS_OF_A_SENSE = 20
_LEAST_STEMS = 5  # for a change of affixes to be a rule


def affix_features(words: list[str]) -> csr_array:
    parts = [[f"{w[:n]}-" for n in (1, 2, 3)] + [f"-{w[-n:]}" for n in (1, 2, 3, 4)] for w in words]
    columns, names = pd.factorize(np.array(parts, object).ravel())
    return 0.5 * count_cells(np.arange(len(columns)) // 7, columns, (len(words), len(names)))


def smoothed_shares(counts: Array, totals: Array, features: csr_array, weight: float) -> Array:
    """Each row's counts as shares of its total, with a guess that weighs as much as `weight`.

    The guess is by ridge regression from all the rows.
    """
    totals = totals[:, None]
    trust, mean = np.sqrt(totals / (totals + 2)), (counts.sum(axis=0) + 1) / (totals.sum() + 4)
    targets = (counts / (totals + 1e-9) - mean) * trust
    weighted = csr_array(features * trust)
    fitted = [lsqr(weighted, column, damp=1.0, iter_lim=30)[0] for column in targets.T]
    guesses = np.clip(features @ np.transpose(fitted) + mean, 0.01, 1)
    return np.asarray((counts + weight * guesses) / (totals + weight))


def related_forms(forms: list[str], translations: csr_array, language: Language) -> pd.DataFrame:
    """The rows of `one` form and an `other` that a `rule` makes of it, and the `stem`'s length.

    A rule is a change of affixes that many forms with the same translation show.
    """
    root = regex.compile(language.root_character)
    rules, found = _rules(forms, translations, root), []
    row_of, prefixes = {form: row for row, form in enumerate(forms)}, {each for each, _ in rules}
    for row, form in enumerate(forms):
        for start in (
            n for n in range(min(_PREFIX_LETTERS + 1, len(form))) if form[:n] in prefixes
        ):
            shortest = start + (1 if root.match(form, start) else 2)
            for end in range(max(shortest, len(form) - _SUFFIX_LETTERS), len(form) + 1):
                stem = form[start:end]
                for number, (prefix, suffix) in rules.get((form[:start], form[end:]), ()):
                    if (other := row_of.get(prefix + stem + suffix)) is not None:
                        found.append((row, other, number, len(stem)))
    return pd.DataFrame(found, columns=["one", "other", "rule", "stem"], dtype=np.int64)


def _rules(
    forms: list[str], translations: csr_array, root: regex.Pattern[str]
) -> dict[_Affixes, list[tuple[int, _Affixes]]]:
    """For some affixes, the number of each rule that changes them, and what it changes them to."""
    by_sense = strongest(translations.T.tocsr(), _FORMS_OF_A_SENSE)
    seen: set[tuple[str, tuple[_Affixes, ...]]] = set()
    for start, end in pairwise(by_sense.indptr.tolist()):
        seen.update(_alternations([forms[row] for row in by_sense.indices[start:end]], root))
    stems = Counter(change for _, change in seen)
    changes = sorted(change for change in stems if stems[change] >= _LEAST_STEMS)
    rules = defaultdict(list)
    for number, (own, base) in enumerate([*changes, *(change[::-1] for change in changes)]):
        if len("".join(base)) <= _BASE_LETTERS:
            rules[own].append((number, base))
    return rules


def _alternations(
    forms: list[str], root: regex.Pattern[str]
) -> Iterator[tuple[str, tuple[_Affixes, ...]]]:
    """Each stem that two of the forms share, with their affixes."""
    by_start = defaultdict(list)
    for form in forms if len(forms) > 1 else ():
        for cut in range(min(_PREFIX_LETTERS + 1, len(form))):
            start = form[cut : cut + (1 if root.match(form, cut) else 2)]
            by_start[start].append((form[:cut], form[cut:]))
    for parts in by_start.values():
        for (prefix, rest), (other_prefix, other_rest) in combinations(parts, 2):
            if prefix and prefix[-1:] == other_prefix[-1:]:
                continue
            size = len(commonprefix([rest, other_rest]))
            shorter = min(len(prefix + rest), len(other_prefix + other_rest))
            if size >= max(shorter / 2, 2) or root.match(rest):
                affixes = sorted([(prefix, rest[size:]), (other_prefix, other_rest[size:])])
                yield rest[:size], tuple(affixes)
