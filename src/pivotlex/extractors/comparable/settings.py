"""Settings of the thesis's methods for comparable text."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from pivotlex.representations.shared_settings import Extension, Windows


class Context(Windows):
    similarity: Literal["cosine", "jaccard", "dice", "city-block"] = "cosine"
    """How two context vectors are compared; `jaccard` and `dice` are the weighted forms."""


class ExtendedContext(Extension, Windows):
    pass


class IterativeContext(Context):
    rounds: PositiveInt = 20
    """The most times that pairs are added to the seed."""
    min_count: PositiveInt = 10
    """How often both words of an added pair must occur."""
    threshold: float = Field(default=0.15, ge=0, le=1)
    """The least similarity of an added pair."""


class Som(Windows):
    context_size: PositiveInt = 300
    """The most words in a context vector."""
    words: PositiveInt = 5000
    """How many of each language's commonest words train its map, and can be synonyms."""
    synonyms: PositiveInt = 50
    """The most synonyms in a synonym vector, beside the word itself."""
    threshold: float = Field(default=0, ge=0, le=1)
    """The least cosine between a word and a synonym."""
    units: PositiveInt = 800
    """The size of each map. Its units form the squarest rectangle that they can."""
    epochs: PositiveInt = 20
    """How often each word is shown to its map; the thesis goes up to 2,000."""
    learning_rate: float = Field(default=0.1, gt=0, le=1)
    """How far a winner moves towards its input."""
    neighbourhood: PositiveInt = 5
    """The width of the square of units that move with a winner; an odd number."""
    sigma: PositiveFloat = 0.5
    """The standard deviation of the Gaussian over that square, in units."""
    untaught_targets: bool = False
    """Train the target map also on words outside the seed, unsupervised, as the thesis does."""
    random_seed: NonNegativeInt = 0
    """Seeds the first weights and the order of the words."""

    @field_validator("neighbourhood")
    @classmethod
    def _check_width(cls, width: int) -> int:
        if width % 2 == 0:
            raise ValueError("a square with the winner in its middle has an odd width")
        return width


METHODS = (Context, ExtendedContext, IterativeContext, Som)
