"""The extractors' settings, and the registry of methods."""

from importlib.util import find_spec
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import Field, PositiveInt, field_validator

from pivotlex.errors import InputError
from pivotlex.settings.base import Settings
from pivotlex.settings.locations import RESOURCES

Association = Literal["chi-square", "log-likelihood", "log-odds", "pmi"]


class Method(Settings):
    needs: ClassVar[frozenset[Literal["counts", "links", "direct", "seed"]]]
    """What the workflow makes for the method. Without `direct`, it needs a pivot."""


class PivotContext(Method):
    needs = frozenset({"counts"})

    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    similarity: Literal["cosine", "jaccard"] = "cosine"
    """How two context vectors are compared; `jaccard` is the weighted form."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""


class Constituent(Method):
    needs = frozenset({"counts"})

    association: Association = "log-likelihood"
    """How a word's tie to each pivot word is weighed."""
    context_size: PositiveInt = 100
    """The most pivot words in a context vector."""
    alpha: float = Field(default=0.6, ge=0)
    """The weight of the whole target."""
    beta: float = Field(default=0.4, ge=0)
    """The weight of the mean of its constituents."""


class Triangulation(Method):
    needs = frozenset({"links"})

    backward_weight: float = Field(default=0.5, ge=0)
    """The exponent of the backward probability."""
    other_tag_weight: float = Field(default=0.05, ge=0, le=1)
    """What is left of the score of a target with another part of speech than the source."""


class Ranked(Method):
    needs = frozenset({"counts", "links", "direct", "seed"})

    model: str | None = None
    """The folder of a retrained model, in place of the shipped one."""
    encoder: str | None = None
    """A sentence-transformers model or folder, such as `sentence-transformers/LaBSE`."""

    @field_validator("encoder")
    @classmethod
    def _check_extra(cls, encoder: str | None) -> str | None:
        if encoder and find_spec("sentence_transformers") is None:
            raise InputError("an encoder needs pivotlex installed with its extra [encoder]")
        return encoder

    def model_folder(self) -> Path:
        return Path(self.model) if self.model else RESOURCES / "ranker"


class Methods(Settings):
    """The registry. A field's name is that of its module in `pivotlex.extractors`."""

    ranked: Ranked = Ranked()
    triangulation: Triangulation = Triangulation()
    pivot_context: PivotContext = PivotContext()
    pivot_multiword: PivotContext = PivotContext()
    constituent: Constituent = Constituent()

    def method(self, name: str) -> Method:
        settings: Method = getattr(self, name.replace("-", "_"))
        return settings


METHOD_NAMES = [field.replace("_", "-") for field in Methods.model_fields]
