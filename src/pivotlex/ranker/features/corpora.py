"""The first stage: candidates from several scorers, and features from parallel corpora."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from itertools import product
from operator import add

import numpy as np
from scipy.sparse import csr_array

from pivotlex.alignment.unit_links import UnitLinks
from pivotlex.compiled import Array, ordered_map
from pivotlex.ranker.features.pairs import Features, LazyFeatures, Pairs
from pivotlex.ranker.features.pivots import Pivots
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
    strongest,
)

Definition = Callable[[Features, Pairs], Array]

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
    "pivot_words": ("pivot_words", "pivot_words"),
    "best_pivot_forward": ("best_pivot", "whole_p_word"),
    "best_pivot_backward": ("whole_p_word", "best_pivot"),
    "best_pivot_of_target": ("best_pivot", "whole_p_pivot"),
    "best_pivot_of_source": ("whole_p_pivot", "best_pivot"),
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
_HALVES = {"weaker": np.minimum, "stronger": np.maximum}


@dataclass(frozen=True)
class CorpusFeatures:
    source: Profile
    target: Profile
    pivots: Pivots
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

    def features(self, pairs: Pairs) -> Features:
        return LazyFeatures(self._definitions, pairs)

    @cached_property
    def _definitions(self) -> dict[str, Definition]:
        source, target = self.source, self.target
        scores: dict[str, Definition] = {
            name: partial(_dot, source.vectors[own], target.vectors[other])
            for name, (own, other) in _SCORERS.items()
        }
        for view in ("sense", "lemma", "whole", "direct_agreed", "direct_whole"):
            scores[f"{view}_both"] = partial(_both_ways, view)
        for end, (name, choose) in product(("source", "target"), _HALVES.items()):
            scores[f"{end}_{name}_half"] = partial(self._half, end, choose)
        definitions = scores | {f"{name}_relative": partial(_relative, name) for name in scores}
        for name, links in self.direct._asdict().items():
            definitions |= {
                f"direct_{name}": partial(_at, links),
                f"direct_{name}_forward": partial(_at, distributions(links, 0.3)),
                f"direct_{name}_backward": partial(_at, column_distributions(links, 0.3)),
            }
        for name in source.traits:
            definitions[f"own_{name}"] = partial(_of_source, source.traits[name])
            definitions[f"other_{name}"] = partial(_of_target, target.traits[name])
        return definitions | {
            "best_lemma": lambda known, pairs: pairs.best_of_source(known["lemma"]),
            "best_whole_both": lambda known, pairs: pairs.best_of_source(known["whole_both"]),
            "best_direct": lambda known, pairs: pairs.best_of_source(known["direct_whole_both"]),
            "rate_ratio": partial(_difference, "rate"),
            "pivot_size_gap": partial(_difference, "pivot_size"),
            "same_tag": partial(_agreement, CONTENT_TAGS),
            "same_pivot_tag": partial(_agreement, [f"pivot_{tag}" for tag in CONTENT_TAGS]),
        }

    def _half(self, end: str, choose: np.ufunc, _: Features, pairs: Pairs) -> Array:
        """How well the two outer parts of one end match the other end."""
        own, other = self.source.vectors, self.target.vectors
        if end == "source":
            halves = [Pairs(part[pairs.sources], pairs.targets) for part in self.source.outer_parts]
            return np.asarray(choose(*(h.dot(own["meaning"], other["composed"]) for h in halves)))
        halves = [Pairs(pairs.sources, part[pairs.targets]) for part in self.target.outer_parts]
        return np.asarray(choose(*(h.dot(own["composed"], other["meaning"]) for h in halves)))


def _dot(own: csr_array, other: csr_array, _: Features, pairs: Pairs) -> Array:
    return pairs.dot(own, other)


def _at(matrix: csr_array, _: Features, pairs: Pairs) -> Array:
    return pairs.at(matrix)


def _of_source(values: Array, _: Features, pairs: Pairs) -> Array:
    return np.asarray(values[pairs.sources])


def _of_target(values: Array, _: Features, pairs: Pairs) -> Array:
    return np.asarray(values[pairs.targets])


def _both_ways(view: str, known: Features, _: Pairs) -> Array:
    return np.asarray(known[f"{view}_forward"] * np.sqrt(known[f"{view}_backward"]))


def _relative(name: str, known: Features, pairs: Pairs) -> Array:
    return pairs.relative(known[name])


def _difference(trait: str, known: Features, _: Pairs) -> Array:
    return np.asarray(known[f"own_{trait}"] - known[f"other_{trait}"])


def _agreement(traits: Sequence[str], known: Features, _: Pairs) -> Array:
    return np.asarray(np.sum([known[f"own_{t}"] * known[f"other_{t}"] for t in traits], axis=0))
