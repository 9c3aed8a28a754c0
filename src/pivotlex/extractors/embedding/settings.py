"""Settings of the methods that map or share an embedding space, and of their baseline."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from pivotlex.representations.shared_settings import SpaceMethod
from pivotlex.settings.methods import Available, Method, Need


class ShuffleSkipgram(SpaceMethod):
    examples: tuple[str, ...] = ()
    """Source words that the 2-D plot shows, beside common ones."""

    def needs(self, available: Available) -> set[Need]:
        return {"parallel", "joint embedding"}


class RidgeMapping(SpaceMethod):
    seed_size: PositiveInt = 5000
    """The most pairs to learn the map from; those of the commonest sources are taken."""
    regularisation: PositiveFloat = 1.0
    """λ, the penalty on the map's squared weights."""

    def needs(self, available: Available) -> set[Need]:
        return {"parallel", "joint embedding", "embeddings"}


class OrthogonalMethod(SpaceMethod):
    refinements: NonNegativeInt = 5
    """How often the map is learned again, with the mutual nearest neighbours that it gives."""
    refinement_words: PositiveInt = 10_000
    """Those come from this many of each language's commonest words."""


class Procrustes(OrthogonalMethod):
    mutual_neighbours: tuple[PositiveInt, ...] = Field(default=(5, 10), min_length=1)
    """Each k whose mutual k-NN pairs are scored as a dictionary."""

    def needs(self, available: Available) -> set[Need]:
        return {"embeddings", "seed"}


class Bootstrap(OrthogonalMethod):
    refinements: NonNegativeInt = 0
    """How often, in each iteration, the map is learned again as in `procrustes`."""
    mutual_neighbours: PositiveInt = 10
    """The k of mutual k-NN."""
    min_cpe: float = 0.1
    """The least CPE of a pair that joins the dictionary."""
    confounders: NonNegativeInt = 5000
    """CPE controls for this many of the commonest source words, as word2word does."""
    max_iterations: PositiveInt = 50
    """The loop ends here if the dictionary is still growing."""

    def needs(self, available: Available) -> set[Need]:
        return {"parallel", "embeddings", "seed"}


class LexicalTable(Method):
    cutoffs: tuple[Annotated[float, Field(gt=0, le=1)], ...] = Field(
        default=(0.3, 0.4, 0.5, 0.6), min_length=1
    )
    """Each least probability whose pairs are scored as a dictionary."""

    def needs(self, available: Available) -> set[Need]:
        return {"parallel"}


METHODS = (ShuffleSkipgram, RidgeMapping, Procrustes, Bootstrap, LexicalTable)
