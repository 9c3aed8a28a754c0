"""Candidates and features from pivot dictionaries, alone and combined with the corpora."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from pivotlex.errors import InputError
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.pairs import Features, Pairs
from pivotlex.representations.dictionaries import Dictionaries
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.neighbours import nearest
from pivotlex.vectors.sparse import distributions, keep_rows, strongest

# The features' names are those that trained models store; `listed` means in a dictionary.
_PROPOSALS = {"listed_forward": 8, "listed_target": 4, "listed_source": 4}


@dataclass(frozen=True)
class DictionaryFeatures:
    evidence: CorpusFeatures
    source: csr_array
    target: csr_array
    """Entries × pivots, 1 where a dictionary has the pair. The corpora's pivots come first."""

    @classmethod
    def read(cls, inputs: Inputs, evidence: CorpusFeatures) -> "DictionaryFeatures":
        dictionaries = Dictionaries(inputs)
        of_source, of_target = dictionaries.languages
        pivots = set(inputs.pivot_languages)
        if not (of_source & of_target or pivots & (of_source | of_target)):
            raise InputError(
                "no dictionary has the source or the target language with a pivot: "
                "one between those two languages is a --seed"
            )
        return cls(evidence, *map(dictionaries.translations, inputs.sides))

    @cached_property
    def _scorers(self) -> dict[str, tuple[csr_array, csr_array]]:
        own, other = self.evidence.source.vectors, self.evidence.target.vectors
        shared = own["lemma"].shape[1]
        source, target = distributions(self.source), distributions(self.target)
        p_word_given_pivot = distributions(self.target.T.tocsr()).T.tocsr()
        return {
            "listed_shared": (self.source, self.target),
            "listed_forward": (source, p_word_given_pivot),
            "listed_both": (source, target),
            "listed_source": (source[:, :shared], other["whole_p_word"]),
            "listed_source_given": (self.source[:, :shared], other["whole_p_pivot"]),
            "listed_source_wide": (source[:, :shared], other["wide"]),
            "listed_target": (own["whole_p_pivot"], p_word_given_pivot[:, :shared]),
            "listed_target_given": (own["whole_p_pivot"], self.target[:, :shared]),
            "listed_target_wide": (own["wide"], target[:, :shared]),
        }

    def candidates(self, threads: int) -> csr_array:
        sources, targets = self.evidence.source.usable, self.evidence.target.usable
        pool = csr_array((len(sources), len(targets)), dtype=np.float32)
        for name, count in _PROPOSALS.items():
            own, other = self._scorers[name]
            queries = strongest(keep_rows(own, sources), 12)
            pool += nearest(queries, keep_rows(other, targets), count, "dot", threads)
        return pool

    def features(self, pairs: Pairs) -> Features:
        """No feature counts against a pair, since a dictionary may be too small to list it."""
        scores = {name: pairs.dot(*vectors) for name, vectors in self._scorers.items()}
        return {
            **scores,
            **{f"{name}_relative": pairs.relative(values) for name, values in scores.items()},
            "listed_best": pairs.best_of_source(scores["listed_both"]),
        }
