"""Learns which forms share a lemma: they translate alike, and differ by a productive affix."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.settings.languages import Language
from pivotlex.teaching.affixes import affix_features, related_forms, smoothed_shares
from pivotlex.teaching.teacher import LinkedForms

_ALIKE = 0.25  # see `LinkedForms.likeness`
_KNOWN = 1.5  # links, with which a form's translations are known
# A rule's precision is the share of its pairs that translate alike. A higher one is needed to join
# a rare form on trust.
_LEAST_PRECISION, _TRUSTED_PRECISION = 0.4, 0.5
# A rule that changes the part of speech derives new words. So does a pair with little in common.
_MOST_SHIFT, _LEAST_OVERLAP = 0.15, 0.35
# What makes a form the lemma: opening a clause, an uninflected translation, frequency, shortness.
_OPENS, _INFLECTED, _COMMON, _LETTER = 5.0, 3.0, 0.7, 0.9


@dataclass(frozen=True)
class Paradigms:
    forms: LinkedForms
    language: Language

    def lemmas(self, listed: list[str]) -> list[str]:
        """`listed` has the lemma that a word list gives each form, if any."""
        texts = self.forms.texts
        is_lemma = np.array(list(map(str.__eq__, texts, listed)), bool)
        pairs, scores = self._pairs(), self._citation_scores() + 100 * is_lemma
        pairs = pairs.assign(score=scores[pairs["other"]])
        pairs = pairs[pairs["score"] > scores[pairs["one"]]].sort_values(
            ["is_alike", "score", "other"]
        )
        bases = np.arange(len(texts))
        bases[pairs["one"]] = pairs["other"]
        holds = self._is_confirmed(listed)
        bases[holds] = np.flatnonzero(holds)
        while (bases != bases[bases]).any():
            bases = bases[bases]
        return [listed[base] if holds[base] else texts[base] for base in bases.tolist()]

    @cached_property
    def _affixes(self) -> csr_array:
        return affix_features(self.forms.texts)

    @cached_property
    def _classes(self) -> Array:
        """Each form's shares of the content tags."""
        counts = self.forms.by_class()
        return smoothed_shares(counts, counts.sum(axis=1), self._affixes, 3)

    def _is_derived(self, ones: Array, others: Array) -> Array:
        overlap = np.minimum(self._classes[ones], self._classes[others]).sum(axis=1)
        return np.asarray(overlap < _LEAST_OVERLAP)

    def _pairs(self) -> pd.DataFrame:
        """The pairs of forms that are of one word."""
        pairs = related_forms(self.forms.texts, self.forms.translations, self.language)
        ones, others, rules = (pairs[name].to_numpy() for name in ("one", "other", "rule"))
        is_alike = self.forms.likeness(ones, others) >= _ALIKE
        links = self.forms.fewer_links(ones, others)
        trust = links / (links + 1)

        def mean_of_rule(values: Array, doubt: float) -> Array:
            means = np.bincount(rules, values * trust) / (np.bincount(rules, trust) + doubt)
            return np.asarray(means[rules])

        precision, changes = (
            mean_of_rule(is_alike, 1.5),
            self._classes[ones] - self._classes[others],
        )
        shift = sum(np.abs(mean_of_rule(each, 0.1)) for each in changes.T) / 2
        # The longer the stem, the less likely it is that two words share it by chance.
        is_trusted = (links < _KNOWN * (pairs["stem"] - 2)) & (precision >= _TRUSTED_PRECISION)
        is_pair = np.where(is_alike, precision >= _LEAST_PRECISION, is_trusted)
        is_pair &= (shift < _MOST_SHIFT) & ~self._is_derived(ones, others)
        return pairs.assign(is_alike=is_alike)[is_pair]

    def _citation_scores(self) -> Array:
        forms, table = self.forms, self.forms.teacher.analyses
        is_inflected = (table["form"].str.lower() != table["lemma"].str.lower()).to_numpy()
        linked = forms.by_class().sum(axis=1)
        inflected = smoothed_shares(forms.by_class(is_inflected), linked, self._affixes, 30)
        opens = np.append(True, forms.tokens < 0)
        opens[forms.offsets] = True
        counts, opening = (
            np.bincount(forms.tokens[kept & (forms.tokens >= 0)], minlength=len(forms.texts))
            for kept in (True, opens[:-1])
        )
        return np.asarray(
            _OPENS * smoothed_shares(opening[:, None], counts, self._affixes, 30)[:, 0]
            # A noun that translates a gerund is not inflected, so a form's own class counts most.
            - _INFLECTED * (inflected * self._classes**2).sum(axis=1)
            + _COMMON * np.log1p(counts)
            - _LETTER * np.array(list(map(len, forms.texts)))
        )

    def _is_confirmed(self, listed: list[str]) -> Array:
        """A word list's lemma holds, unless the teacher shows it to be another word."""
        rows = pd.Index(self.forms.texts).get_indexer(listed)
        ones = np.flatnonzero((rows >= 0) & (rows != np.arange(len(rows))))
        others, holds = rows[ones], np.array(list(map(bool, listed)), bool)
        is_unlike = self.forms.likeness(ones, others) < _ALIKE
        is_unlike &= self.forms.fewer_links(ones, others) >= _KNOWN
        holds[ones] = ~is_unlike & ~self._is_derived(ones, others)
        return holds
