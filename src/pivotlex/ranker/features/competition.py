"""Second-stage features: how a pair's first-stage score compares with those of related pairs.

Competing pairs share its source or its target. Others share a constituent or a root with it.
"""

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.pairs import Features, Pairs
from pivotlex.ranker.features.parts import part_matrix
from pivotlex.ranker.features.spelling import likeness, literals
from pivotlex.vectors.sparse import (
    distributions,
    keep_rows,
    row_best,
    strongest,
    values_at,
    with_values,
)

_LIKELY = 8  # how many of a source's best targets count in the features of other pairs
_TINY = np.float32(1e-6)


class CompetitionFeatures:
    def __init__(self, evidence: CorpusFeatures, shortlist: csr_array) -> None:
        """`shortlist` holds the first stage's probabilities, sources × targets."""
        self.evidence, self.shortlist = evidence, shortlist
        source, target = evidence.source, evidence.target
        likely = strongest(shortlist, _LIKELY)
        # Terms are left out: one shares translations with its head word without competing.
        of_words = keep_rows(likely, source.entries["is_single_token"].to_numpy())
        self.likely, self.of_words = likely, of_words
        self.by_target = strongest(of_words.T.tocsr(), _LIKELY)
        self.target_best = row_best(self.by_target)[1]
        self.target_total = of_words.sum(axis=0)
        self.target_best_of_all = row_best(likely.T.tocsr())[1]
        self.source_best, self.source_total = row_best(likely)[1], likely.sum(axis=1)
        self.source_second = strongest(likely, 2).sum(axis=1) - self.source_best

        of_parts = source.parts @ likely
        self.of_parts = with_values(of_parts, np.minimum(of_parts.data, 1))
        self.containing_terms = target.parts.T.tocsr()
        self.target_parts = distributions(target.parts)
        self.synonyms = distributions(strongest(likely @ self.by_target, _LIKELY))
        self.target_roots = likely @ target.roots
        self.source_roots = self.by_target @ source.roots
        self.literals = literals(source.entries["text"], target.entries["text"])
        self.literal_counts = [each.sum(axis=1) for each in self.literals]
        # A pair of words is supported by the pairs of terms that hold them.
        holders = part_matrix(source.ordered_parts).T.tocsr()
        in_terms = strongest(holders @ strongest(likely, 2) @ part_matrix(target.ordered_parts), 20)
        self.in_terms, self.holder_counts = in_terms, holders.sum(axis=1)
        self.root_norms = [(side.roots.sum(axis=1) > 0) for side in (source, target)]

    def features(self, pairs: Pairs) -> Features:
        source, target = self.evidence.source, self.evidence.target
        rows, columns = pairs.sources, pairs.targets
        first, likely = pairs.at(self.shortlist), pairs.at(self.likely)
        is_word = target.entries["words"].to_numpy()[columns] == 1
        own_is_word = source.entries["words"].to_numpy()[rows] == 1
        reverse = values_at(self.by_target, columns, rows)
        covered = pairs.dot(self.of_parts, target.parts)
        return {
            "first": first,
            "first_relative": first / (self.source_best[rows] + _TINY),
            "first_best": self.source_best[rows],
            "first_second": self.source_second[rows],
            "first_total": self.source_total[rows],
            "reverse_relative": first / (self.target_best[columns] + _TINY),
            "reverse_relative_all": first / (self.target_best_of_all[columns] + _TINY),
            "reverse_best": self.target_best[columns],
            "reverse_others": self.target_total[columns] - pairs.at(self.of_words),
            "parts_of_target": pairs.dot(self.likely, target.parts) - likely * is_word,
            # The terms that contain the target. Trained models store this name and `halves_match`.
            "holders_of_target": pairs.dot(self.likely, self.containing_terms) - likely * is_word,
            "parts_of_source": pairs.at(self.of_parts) - likely * own_is_word,
            "target_covered": pairs.dot(self.of_parts, self.target_parts),
            "source_covered": covered / np.maximum(source.traits["content_words"][rows], 1),
            "synonyms": pairs.dot(self.synonyms, self.by_target),
            "target_relatives": pairs.dot(self.target_roots, target.roots)
            - likely * self.root_norms[1][columns],
            "source_relatives": pairs.dot(source.roots, self.source_roots)
            - reverse * self.root_norms[0][rows],
            "halves_match": self._parts_match(rows, columns),
            "in_terms": (in_terms := pairs.at(self.in_terms)),
            "in_terms_relative": pairs.relative(in_terms),
            "in_terms_share": in_terms / (self.holder_counts[rows] + 1),
            "lost_literals": self.literal_counts[0][rows] - (kept := pairs.dot(*self.literals)),
            "added_literals": self.literal_counts[1][columns] - kept,
            **self._spelling(rows, columns),
        }

    def _parts_match(self, rows: Array, columns: Array) -> Array:
        """How well the outer parts translate each other, in either order; NaN for simple words."""
        own = [part[rows] for part in self.evidence.source.outer_parts]
        other = [part[columns] for part in self.evidence.target.outer_parts]
        both = (own[0] != own[1]) & (other[0] != other[1])
        (a, b), (c, d) = ([values_at(self.shortlist, x[both], y[both]) for y in other] for x in own)
        match = np.full(len(rows), np.nan, np.float32)
        match[both] = np.sqrt(np.maximum(a * d, b * c))
        return match

    def _spelling(self, rows: Array, columns: Array) -> Features:
        own, other = self.evidence.source.spellings, self.evidence.target.spellings
        compared = [
            ("letters", "letters"),
            ("sounds", "sounds"),
            ("pivot_letters", "letters"),
            ("letters", "pivot_letters"),
            ("pivot_letters", "pivot_letters"),
        ]
        return {f"{a}_like_{b}": likeness(own[a][rows], other[b][columns]) for a, b in compared}
