"""Settings of the embedding that two languages share."""

from pydantic import PositiveInt

from pivotlex.settings.stages import Embedding


class JointEmbedding(Embedding):
    window: PositiveInt = 5
    """The context on each side, in content words of both languages."""
