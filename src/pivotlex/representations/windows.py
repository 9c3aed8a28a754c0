"""What the methods for comparable text start from: window contexts, and a seed between them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.errors import InputError
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.representations.shared_settings import Windows
from pivotlex.tagging.text import UNTAGGED
from pivotlex.terms.words import Sentences
from pivotlex.vectors.association import associate
from pivotlex.vectors.sparse import keep_rows, strongest, with_values
from pivotlex.vectors.windows import count_windows

# The thesis's frequency intervals (table 5.3), and the whole text.
_COVERAGES = (0.85, 0.9, 0.95, 1.0)


def covering(frequency: Array, share: float) -> Array:
    """The commonest words that make up a share of the text. Of equal ones, the first are taken."""
    order = np.argsort(-frequency, kind="stable")
    before = np.empty_like(frequency)
    before[order] = np.cumsum(frequency[order]) - frequency[order]
    return np.asarray(before < share * frequency.sum())


@dataclass(frozen=True)
class WindowContexts:
    """The words of one language that get entries."""

    listed: Array
    """Which of the side's entries they are."""
    entries: pd.DataFrame
    contexts: csr_array
    """Words × words: every positive association."""
    sentences: int

    @classmethod
    def read(cls, inputs: Inputs, side: Side, settings: Windows) -> "WindowContexts":
        listed = inputs.frequent(side, terms=False)
        text, size = side.sentences("text_units", listed), int(listed.sum())
        numbers = np.cumsum(listed, dtype=np.int32) - 1
        counts = count_windows(Sentences(numbers[text.words], text.offsets), size, settings.window)
        contexts = associate(counts, settings.association, size, inputs.threads)
        return cls(listed, side.entries[listed], contexts, len(text))

    @property
    def frequency(self) -> Array:
        return np.asarray(self.entries["frequency"])

    @property
    def is_noun(self) -> Array:
        return np.asarray(self.entries["pos"].isin(["NOUN", "PROPN", UNTAGGED]))

    def statistics(self) -> dict[str, int]:
        return {
            "sentences": self.sentences,
            "types": len(self.entries),
            "tokens": self.frequency.sum(),
            "noun_types": self.is_noun.sum(),
            "noun_tokens": self.frequency[self.is_noun].sum(),
        }


@dataclass(frozen=True)
class ComparableTexts:
    inputs: Inputs
    settings: Windows
    source: WindowContexts
    target: WindowContexts
    full_seed: csr_array
    """Source words × target words: every pair of the seed."""

    @classmethod
    def read(cls, inputs: Inputs, settings: Windows) -> "ComparableTexts":
        full_seed = inputs.seed_pairs()
        source, target = (WindowContexts.read(inputs, s, settings) for s in inputs.sides)
        return cls(inputs, settings, source, target, full_seed[source.listed][:, target.listed])

    def seed(self) -> csr_array:
        """The seed's pairs that the settings allow."""
        seed = keep_rows(
            self.full_seed, covering(self.source.frequency, self.settings.seed_coverage)
        )
        if not seed.nnz:
            raise InputError(
                "no pair of the seed is frequent enough in the text: give more text or more pairs, "
                "lower `entries.min_count`, or raise the method's `seed_coverage`"
            )
        if self.settings.translations == "commonest":
            return strongest(with_values(seed, self.target.frequency[seed.indices]), 1).minimum(1)
        return seed

    def translated(self, seed: csr_array) -> tuple[csr_array, csr_array]:
        """Both languages' context vectors, over the target words of the seed."""
        shared, size = np.unique(seed.indices), self.settings.context_size
        source, target = self.source.contexts @ seed[:, shared], self.target.contexts[:, shared]
        return strongest(source, size), strongest(target, size)

    def lexicon(self, scores: csr_array, **details: pd.DataFrame) -> Lexicon:
        """Its details also describe the texts and the seed."""
        entries = self.inputs.lexicon(scores, self.source.listed, self.target.listed).entries
        texts = pd.DataFrame([self.source.statistics(), self.target.statistics()])
        return Lexicon(entries, details | {"texts": texts, "seed": self._seed_sizes()})

    def _seed_sizes(self) -> pd.DataFrame:
        is_seed = np.diff(self.full_seed.indptr) > 0
        covered = np.array([covering(self.source.frequency, share) for share in _COVERAGES])
        kinds = {"words": True, "nouns": self.source.is_noun, "seed_words": is_seed}
        sizes = {name: (covered & is_kind).sum(axis=1) for name, is_kind in kinds.items()}
        return pd.DataFrame({"coverage": _COVERAGES, **sizes})
