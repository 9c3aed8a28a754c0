"""The first stage: candidates from several scorers, and features from parallel corpora."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add

import numpy as np
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array, ordered_map
from pivotlex.ranker.features.profiles import Profile
from pivotlex.tagging.text import UNTAGGED
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import (
    column_distributions,
    distributions,
    grouping,
    keep,
    keep_rows,
    pair_products,
    per_value,
    strongest,
    values_at,
)

Features = dict[str, Array]

# A feature's name, and the two views (see `Profile.vectors`) whose dot product it is.
_SCORERS = {
    **{
        f"{v}_forward": (f"{v}_p_pivot", f"{v}_p_word") for v in ("sense", "lemma", "stem", "whole")
    },
    **{
        f"{v}_backward": (f"{v}_p_word", f"{v}_p_pivot")
        for v in ("sense", "lemma", "stem", "whole")
    },
    **{v: (v, v) for v in ("sense", "lemma", "stem", "whole", "likelihood", "chi", "wide")},
    "source_roots": ("roots", "wide"),
    "target_roots": ("wide", "roots"),
    "source_spelled": ("spelled", "wide"),
    "target_spelled": ("wide", "spelled"),
    "source_widened": ("wide", "lemma"),
    "target_widened": ("lemma", "wide"),
    "topic": ("topic", "topic"),
    "composed": ("composed", "composed"),
}
# Each scorer proposes this many nouns, other words and terms, so that none crowds out the rest.
_PROPOSALS = {
    "whole_forward": (10, 6, 8),
    "lemma_forward": (18, 14, 0),
    "lemma": (8, 8, 6),
    "stem_forward": (10, 5, 0),
    "likelihood": (8, 5, 4),
    "wide": (22, 14, 4),
    "source_roots": (12, 4, 0),
    "target_roots": (12, 4, 0),
    "composed": (12, 3, 10),
    "source_spelled": (2, 1, 0),
    "target_spelled": (3, 1, 0),
}
_SEARCH_PIVOTS = 20
_DIRECT_PROPOSALS = 20
_PIVOT_TAGS = [f"pivot_{tag}" for tag in CONTENT_TAGS]


@dataclass(frozen=True)
class Pairs:
    """Sources and targets by their rows in the profiles, sorted by source."""

    sources: Array
    targets: Array

    @classmethod
    def of(cls, matrix: csr_array, rows: Array) -> "Pairs":
        matrix.sort_indices()
        return cls(per_value(matrix, rows), matrix.indices)

    def dot(self, left: csr_array, right: csr_array) -> Array:
        return pair_products(left, right, self.sources, self.targets)

    def at(self, matrix: csr_array) -> Array:
        return values_at(matrix, self.sources, self.targets)

    @cached_property
    def starts(self) -> Array:
        return np.flatnonzero(np.diff(self.sources, prepend=-1))

    def best_of_source(self, values: Array) -> Array:
        sizes = np.diff(self.starts, append=len(values))
        return np.repeat(np.maximum.reduceat(values, self.starts), sizes)

    def relative(self, values: Array) -> Array:
        return np.asarray(values / (self.best_of_source(values) + np.float32(1e-12)))


@dataclass(frozen=True)
class CorpusFeatures:
    source: Profile
    target: Profile
    direct: UnitLinks

    def candidates(self, sources: Array, threads: int) -> csr_array:
        """Sources × targets, with a value for each pair that some scorer proposes.

        The mask `sources` says which rows to fill.
        """
        entries = self.target.entries
        is_single_token = entries["is_single_token"].to_numpy()
        noun = (entries["NOUN"] + entries[UNTAGGED] > 0.3).to_numpy()
        kinds = (is_single_token & noun, is_single_token & ~noun, ~is_single_token)
        direct = keep_rows(self.direct.whole + self.direct.agreed, sources)
        pool = strongest(keep(direct, self.target.usable[direct.indices]), _DIRECT_PROPOSALS)
        pool += keep_rows(self.direct.lines, sources)
        rows = np.flatnonzero(sources)

        def propose(view: str) -> csr_array:
            """The candidates of all the scorers that search this view of the targets."""
            targets = strongest(self.target.vectors[view], _SEARCH_PIVOTS)
            wanted = [keep_rows(targets, kind & self.target.usable) for kind in kinds]
            found = csr_array((len(rows), len(entries)), dtype=np.float32)
            for scorer in (name for name in _PROPOSALS if _SCORERS[name][1] == view):
                own = self.source.vectors[_SCORERS[scorer][0]][rows]
                queries = strongest(own, _SEARCH_PIVOTS)
                for count, kind in zip(_PROPOSALS[scorer], wanted, strict=True):
                    if count:
                        found += nearest(queries, kind, count, "dot", threads=1)
            return found

        views = dict.fromkeys(_SCORERS[name][1] for name in _PROPOSALS)
        proposed = reduce(add, ordered_map(propose, views, threads))
        return pool + grouping(rows, len(sources)).T.tocsr() @ proposed

    @cached_property
    def _direct_scores(self) -> dict[str, csr_array]:
        scores = {}
        for name, links in self.direct._asdict().items():
            scores[f"direct_{name}"] = links
            scores[f"direct_{name}_forward"] = distributions(links, 0.3)
            scores[f"direct_{name}_backward"] = column_distributions(links, 0.3)
        return scores

    def features(self, pairs: Pairs) -> Features:
        source, target = self.source, self.target
        scores = {
            name: pairs.dot(source.vectors[own], target.vectors[other])
            for name, (own, other) in _SCORERS.items()
        }
        scores |= {name: pairs.at(matrix) for name, matrix in self._direct_scores.items()}
        for view in ("sense", "lemma", "whole", "direct_agreed", "direct_whole"):
            scores[f"{view}_both"] = scores[f"{view}_forward"] * np.sqrt(scores[f"{view}_backward"])
        of_source = [Pairs(part[pairs.sources], pairs.targets) for part in source.outer_parts]
        of_target = [Pairs(pairs.sources, part[pairs.targets]) for part in target.outer_parts]
        for name, by_part, left, right in (
            ("source", of_source, "meaning", "composed"),
            ("target", of_target, "composed", "meaning"),
        ):
            outer_parts = [
                part.dot(source.vectors[left], target.vectors[right]) for part in by_part
            ]
            # Trained models store these names, in which a half is an outer part.
            scores[f"{name}_weaker_half"] = np.minimum(*outer_parts)
            scores[f"{name}_stronger_half"] = np.maximum(*outer_parts)
        compared = [n for n in scores if not n.startswith("direct") or n.endswith("both")]
        features = scores | {f"{name}_relative": pairs.relative(scores[name]) for name in compared}
        own = {name: values[pairs.sources] for name, values in source.traits.items()}
        other = {name: values[pairs.targets] for name, values in target.traits.items()}
        return features | {
            **{f"own_{name}": values for name, values in own.items()},
            **{f"other_{name}": values for name, values in other.items()},
            "best_lemma": pairs.best_of_source(scores["lemma"]),
            "best_whole_both": pairs.best_of_source(scores["whole_both"]),
            "best_direct": pairs.best_of_source(scores["direct_whole_both"]),
            "rate_ratio": own["rate"] - other["rate"],
            "same_tag": np.sum([own[t] * other[t] for t in CONTENT_TAGS], axis=0),
            "same_pivot_tag": np.sum([own[t] * other[t] for t in _PIVOT_TAGS], axis=0),
        }
