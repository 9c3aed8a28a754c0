"""Settings of the embedding that two languages share."""

from pydantic import Field, PositiveInt

from pivotlex.settings.stages import Embedding


class JointEmbedding(Embedding):
    dimensions: PositiveInt = 100
    """The length of a vector."""
    window: PositiveInt = 15
    """The context on each side, in content words of both languages. The slides have 5."""
    epochs: PositiveInt = 15
    """Passes over the interleaved corpus."""
    subsampling: float = Field(default=1e-4, ge=0, lt=1)
    """Words with a greater share of the corpus are thinned out."""
