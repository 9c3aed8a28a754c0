"""Settings of Kernel-XGBoost and its baselines."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from pivotlex.settings.methods.base import Method, Need
from pivotlex.settings.stages import Terms

CorpusSize = Literal["tokens", "documents"]
# The paper pads terms to eight words, and keeps no rare ones.
_STRINGS = {"preset": "strings", "max_words": 8, "rare_terms": 0}


class TermAlignment(Method):
    """Which pairs of terms are judged."""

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

    def needs(self) -> set[Need]:
        return {"parallel", "aligned", "seed", "background"}

    def terms(self, given: Terms) -> Terms:
        """How this method's terms are found. What the study sets itself still holds."""
        own = given.model_dump(exclude_unset=True, exclude={"preset"})
        return Terms.model_validate(_STRINGS | own) if self.strings else given


class TermCosine(TermAlignment):
    def needs(self) -> set[Need]:
        return super().needs() - {"seed"}


class KernelPooling(TermAlignment):
    """A model that learns from the seed, on pooled cosines."""

    means: tuple[float, ...] = Field(default=(0.9, 0.7, 0.5, 0.3), min_length=1)
    """Each Gaussian kernel's μ."""
    width: PositiveFloat = 0.1
    """The kernels' σ."""
    negatives: PositiveInt = 5
    """Wrong pairs drawn for each pair of the seed."""


class Knrm(KernelPooling):
    pass


class KernelXgboost(KernelPooling):
    features: Literal["kernels", "all"] = "all"
    """`kernels` has the paper's features alone. `all` also pools over the target's words, and
    adds the terms' lengths and the sentence pairs that they share."""
    trees: PositiveInt = 100
    """Rounds of boosting."""
    depth: PositiveInt = 4
    """The greatest depth of a tree."""
    learning_rate: float = Field(default=0.1, gt=0, le=1)
    """The share of each tree's correction that is applied."""
