"""The settings that several methods share, because they start from the same representation."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from pivotlex.settings.methods import Association, Available, CorpusSize, Method, Need
from pivotlex.settings.stages import TermIdentification

# Yu and Zhang pad terms to eight words, and keep no rare ones.
_STRINGS = {"preset": "strings", "max_words": 8, "rare_terms": 0}


class Windows(Method):
    window: PositiveInt = 5
    """How many content words on each side of a word are its context."""
    association: Association = "pmi"
    """How a word's tie to each word of its context is weighed."""
    context_size: PositiveInt = 1000
    """The most words in a context vector."""
    seed_coverage: float = Field(default=1, gt=0, le=1)
    """Use the seed only for the commonest source words, which make up this share of the text."""
    translations: Literal["all", "commonest"] = "all"
    """Which of a seed word's translations are used."""

    def needs(self, available: Available) -> set[Need]:
        return {"text", "seed"}


class Extension(Method):
    neighbours: PositiveInt = 3
    """How many of the nearest source words speak for a word: the thesis's k."""
    threshold: float = Field(default=0.1, ge=0, le=1)
    """The least cosine between a word and a neighbour."""
    min_neighbour_count: PositiveInt = 10
    """How often a word must occur to be another's neighbour."""
    include_self: bool = True
    """Add the word itself, which the thesis does not. A word with no neighbour always stays."""


class SpaceMethod(Method):
    csls_neighbours: NonNegativeInt = 10
    """How many nearest words show CSLS whether a word is a hub; 0 ranks by the cosine."""


class TermAlignment(Method):
    """Which pairs of terms are scored."""

    strings: bool = True
    """Terms are frequent strings, as in the paper; if false, those of `terms.preset`."""
    min_termhood: float | None = None
    """Keep only terms whose termhood (domain relevance, DR) is above this. The paper has 0."""
    min_consensus: float | None = None
    """Keep only terms whose domain consensus (DC) is above this. The paper has 0."""
    corpus_size: CorpusSize = "tokens"
    """What DR divides a frequency by. The paper has `documents`, which suits those of like size."""
    candidates: PositiveInt | None = 20
    """Judge this many of a source's targets by shared sentence pairs, and as many by Dice's
    coefficient. With null, all that share a sentence pair with it, as in the paper."""

    def needs(self, available: Available) -> set[Need]:
        return {"parallel", "seed", "embeddings" if available.vectors else "joint embedding"}

    def terms(self, configured: TermIdentification, available: Available) -> TermIdentification:
        """The paper's settings for strings, except where the study sets its own."""
        own = configured.model_dump(exclude_unset=True, exclude={"preset"})
        return TermIdentification.model_validate(_STRINGS | own) if self.strings else configured


class KernelPooling(TermAlignment):
    """A model that learns from the seed, on pooled cosines."""

    means: tuple[float, ...] = Field(default=(0.9, 0.7, 0.5, 0.3), min_length=1)
    """Each Gaussian kernel's μ."""
    width: PositiveFloat = 0.1
    """The kernels' σ."""
    negatives: PositiveInt = 5
    """Wrong pairs drawn for each pair of the seed."""
