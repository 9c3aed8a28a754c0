"""Settings of Kernel-XGBoost and its baselines."""

from typing import Literal

from pydantic import Field, PositiveInt

from pivotlex.representations.shared_settings import KernelPooling, TermAlignment
from pivotlex.settings.methods import Available, Need


class TermCosine(TermAlignment):
    def needs(self, available: Available) -> set[Need]:
        """The seed serves only to align the user's vectors."""
        return super().needs(available) - (set() if available.vectors else {"seed"})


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


METHODS = (KernelXgboost, Knrm, TermCosine)
