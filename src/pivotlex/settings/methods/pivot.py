"""Settings of the methods that go through a pivot."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt, field_validator

from pivotlex.errors import InputError
from pivotlex.settings.locations import RESOURCES
from pivotlex.settings.methods.base import Association, Method, Need


class PivotContext(Method):
    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    similarity: Literal["cosine", "jaccard"] = "cosine"
    """How two context vectors are compared; `jaccard` is the weighted form."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""

    def needs(self) -> set[Need]:
        return {"counts"}


class Constituent(Method):
    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""
    alpha: float = Field(default=0.6, ge=0)
    """The weight of the whole target."""
    beta: float = Field(default=0.4, ge=0)
    """The weight of the mean of its constituents."""

    def needs(self) -> set[Need]:
        return {"counts"}


class DictionaryPivot(Method):
    induce: float | None = Field(default=None, gt=0, le=1)
    """Take as the dictionaries the corpora's word pairs whose P(pivot | word) is at least this."""

    def needs(self) -> set[Need]:
        return {"links"} if self.induce else {"dictionaries"}


class Triangulation(Method):
    backward_weight: float = Field(default=0.5, ge=0)
    """The exponent of the backward probability."""
    other_tag_weight: float = Field(default=0.05, ge=0, le=1)
    """What is left of the score of a target with another part of speech than the source."""

    def needs(self) -> set[Need]:
        return {"links"}


class Ranked(Method):
    model: str | None = None
    """The folder of a retrained model, in place of the shipped one."""
    encoder: str | None = None
    """A sentence-transformers model or folder, such as `sentence-transformers/LaBSE`."""

    def needs(self) -> set[Need]:
        return {"counts", "links", "direct"}

    @field_validator("encoder")
    @classmethod
    def _check_extra(cls, encoder: str | None) -> str | None:
        if encoder and find_spec("sentence_transformers") is None:
            raise InputError("an encoder needs pivotlex installed with its extra [encoder]")
        return encoder

    def model_folder(self) -> Path:
        return Path(self.model) if self.model else RESOURCES / "ranker"
