"""Candidates and features from comparable text and a seed."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.ranker.features import spelling
from pivotlex.ranker.features.monolingual import MonolingualVectors
from pivotlex.ranker.features.pairs import Features, Pairs
from pivotlex.ranker.model import PRIOR
from pivotlex.ranker.stages import Stage
from pivotlex.terms.words import CONTENT_TAGS
from pivotlex.vectors.csls import csls, hubness, nearest_dense
from pivotlex.vectors.dense import pair_cosines, unit_length
from pivotlex.vectors.factors import canonical_maps
from pivotlex.vectors.neighbours import strongest_product
from pivotlex.vectors.sparse import (
    count_cells,
    distributions,
    keep,
    keep_rows,
    strongest,
    unit_rows,
)

_SHARED_DIMENSIONS, _ANCHORS = 160, 3000
# How many target words and terms are proposed for a source word, and for a source term.
_PROPOSALS = ((50, 4), (12, 20))
_ROOT_PROPOSALS = 8
_TRAITS = ("rate", "keyness", "words", "capital", "usual_script", "derived", "pmi", "nested")


class ComparableFeatures:
    """Maps both languages' vectors into shared spaces, by CCA on the seed's pairs."""

    def __init__(
        self,
        source: MonolingualVectors,
        target: MonolingualVectors,
        seed: csr_array,
        alike: csr_array,
    ) -> None:
        self.source, self.target, self.seed, self.alike = source, target, seed, alike
        pairs = seed[source.words][:, target.words].tocoo()
        rarer = np.minimum(
            source.traits["frequency"][source.words[pairs.row]],
            target.traits["frequency"][target.words[pairs.col]],
        )
        # Pairs weigh less if a word is rare, or if the source has many translations.
        weights = np.sqrt((rarer + 1) / (rarer + 20) / np.sqrt(np.bincount(pairs.row)[pairs.row]))
        spaces = {name: [name] for name in source.dense} | {"all": list(source.dense)}
        self.shared = {}
        for name, members in spaces.items():
            sides = [np.hstack([side.dense[n] for n in members]) for side in (source, target)]
            left, right = (
                vectors[rows] * weights[:, None].astype(np.float32)
                for vectors, rows in zip(sides, pairs.coords, strict=True)
            )
            maps = canonical_maps(left, right, _SHARED_DIMENSIONS)
            self.shared[name] = [unit_length(v @ m) for v, m in zip(sides, maps, strict=True)]

    def stage(self, rows: Array, threads: int) -> Stage:
        source, target = self.source, self.target
        is_asked = np.isin(np.arange(self.seed.shape[0]), rows)
        words, other_words = self.shared["all"]
        hubs = np.zeros(self.seed.shape[1], np.float32)
        kinds = [
            (kind, _summed(target, other_words, kind)) for kind in (target.words, target.terms)
        ]
        for columns, vectors in kinds:
            hubs[columns] = hubness(vectors, words[:_ANCHORS], threads)
        by_roots = strongest_product(keep_rows(source.roots, is_asked), self._root_meanings, 30)
        pool = keep_rows(self.alike, is_asked) + strongest(by_roots, _ROOT_PROPOSALS)
        for own, counts in zip((source.words, source.terms), _PROPOSALS, strict=True):
            asked = own[is_asked[own]]
            queries = _summed(source, words, asked)
            for (columns, vectors), count in zip(kinds, counts, strict=True):
                if len(asked) and len(columns):
                    best, _ = nearest_dense(queries, vectors, count, threads, hubs[columns])
                    cells = np.repeat(asked, best.shape[1]), columns[best.ravel()]
                    pool += count_cells(*cells, pool.shape)
        root_pairs = strongest_product(by_roots, target.roots, 30)
        return Stage(pool, lambda pairs: self._features(pairs, hubs, by_roots, root_pairs))

    @cached_property
    def _root_meanings(self) -> csr_array:
        """The source's roots × the targets that translate seed words with that root."""
        meanings = self.source.roots.T.tocsr() @ distributions(self.seed)
        return strongest(distributions(meanings.tocsr(), 0.3), 30)

    @cached_property
    def _contexts(self) -> tuple[csr_array, csr_array]:
        """Both languages' context vectors, with the seed's source words as dimensions."""
        is_seed = self.seed.sum(axis=1) > 0
        own = self.source.contexts
        carried = self.target.contexts @ self.seed.T.tocsr()
        return unit_rows(keep(own, is_seed[own.indices])), unit_rows(carried)

    def _features(
        self, pairs: Pairs, hubs: Array, by_roots: csr_array, root_pairs: csr_array
    ) -> Features:
        source, target = self.source, self.target
        rows, row_places = np.unique(pairs.sources, return_inverse=True)
        columns, column_places = np.unique(pairs.targets, return_inverse=True)
        scores = {
            name: pair_cosines(
                _summed(source, own, rows),
                _summed(target, other, columns),
                row_places,
                column_places,
            )
            for name, (own, other) in self.shared.items()
        }
        scores["csls"] = csls(scores["all"], 0, hubs[pairs.targets])
        scores["context"] = pairs.dot(*self._contexts)
        scores["by_roots"] = pairs.at(by_roots)
        scores["root_pairs"] = pairs.dot(root_pairs, target.roots)
        for name, spelled in source.spellings.items():
            others = target.spellings[name][pairs.targets]
            scores[name] = spelling.likeness(spelled[pairs.sources], others)
        gaps = {f"{name}_gap": s - pairs.best_of_source(s) for name, s in scores.items()}
        own = {name: values[pairs.sources] for name, values in source.traits.items()}
        other = {name: values[pairs.targets] for name, values in target.traits.items()}
        features = {
            **scores,
            **gaps,
            **{f"own_{name}": own[name] for name in _TRAITS},
            **{f"other_{name}": other[name] for name in _TRAITS},
            "hubness": hubs[pairs.targets],
            "alike": pairs.at(self.alike),
            "rate_ratio": own["rate"] - other["rate"],
            "same_tag": np.sum([own[tag] * other[tag] for tag in CONTENT_TAGS], axis=0),
            "taken": self.seed.sum(axis=0)[pairs.targets],
            # The score before any tree is added, which decides alone if the seed is tiny.
            PRIOR: 10 * gaps["csls_gap"] - 2.5,
        }
        return {name: np.asarray(values, np.float32) for name, values in features.items()}


def _summed(side: MonolingualVectors, word_vectors: Array, rows: Array) -> Array:
    return unit_length(side.parts[rows] @ word_vectors)
