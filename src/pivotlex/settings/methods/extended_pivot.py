"""Settings of the methods that extend a word by its nearest neighbours."""

from pydantic import Field, PositiveInt

from pivotlex.settings.methods.base import Association, Method, Need


class Extension(Method):
    neighbours: PositiveInt = 3
    """How many of the nearest source words speak for a word: the thesis's k."""
    threshold: float = Field(default=0.1, ge=0, le=1)
    """The least cosine between a word and a neighbour."""
    min_neighbour_count: PositiveInt = 10
    """How often a word must occur to be another's neighbour."""
    include_self: bool = True
    """Add the word itself, which the thesis does not. A word with no neighbour always stays."""


class ExtendedPivot(Extension):
    threshold: float = Field(default=0.5, ge=0, le=1)
    """The least cosine between a word and a neighbour."""
    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""

    def needs(self) -> set[Need]:
        return {"counts"}
