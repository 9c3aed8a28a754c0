"""Settings of the methods that go through a pivot."""

from typing import Literal

from pydantic import Field, PositiveInt

from pivotlex.representations.shared_settings import Extension
from pivotlex.settings.methods import Association, Available, Method, Need


class PivotMethod(Method):
    def needs(self, available: Available) -> set[Need]:
        return {"pivots"}


class PivotContext(PivotMethod):
    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    similarity: Literal["cosine", "jaccard"] = "cosine"
    """How two context vectors are compared; `jaccard` is the weighted form."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""


class PivotMultiword(PivotContext):
    pass


class Constituent(PivotMethod):
    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""
    alpha: float = Field(default=0.6, ge=0)
    """The weight of the whole target."""
    beta: float = Field(default=0.4, ge=0)
    """The weight of the mean of its constituents."""


class ExtendedPivot(Extension, PivotMethod):
    threshold: float = Field(default=0.5, ge=0, le=1)
    """The least cosine between a word and a neighbour."""
    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""


class DictionaryPivot(Method):
    induce: float | None = Field(default=None, gt=0, le=1)
    """Take as the dictionaries the corpora's word pairs whose P(pivot | word) is at least this."""

    def needs(self, available: Available) -> set[Need]:
        return {"pivots"} if self.induce else {"dictionaries"}


class Triangulation(PivotMethod):
    backward_weight: float = Field(default=0.5, ge=0)
    """The exponent of the backward probability."""
    other_tag_weight: float = Field(default=0.05, ge=0, le=1)
    """What is left of the score of a target with another part of speech than the source."""


METHODS = (PivotContext, PivotMultiword, Constituent, ExtendedPivot, DictionaryPivot, Triangulation)
