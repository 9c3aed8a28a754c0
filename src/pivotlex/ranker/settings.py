"""Settings of the default method."""

from importlib.util import find_spec
from pathlib import Path

from pydantic import field_validator

from pivotlex.errors import InputError
from pivotlex.settings.locations import RESOURCES
from pivotlex.settings.methods import Available, Method, Need
from pivotlex.settings.stages import TermIdentification

SHIPPED_MODELS = RESOURCES / "ranker"


class RankedComparable(Method):
    """What `ranked` becomes where no parallel corpora connect the two languages."""

    def needs(self, available: Available) -> set[Need]:
        return {"text", "embeddings", "seed"}


class Ranked(Method):
    model: str | None = None
    """The folder of a retrained model, in place of the shipped one."""
    encoder: str | None = None
    """A sentence-transformers model or folder, such as `sentence-transformers/LaBSE`."""

    def needs(self, available: Available) -> set[Need]:
        needs: set[Need] = {"any corpora", "optional seed"}
        return needs | {"dictionaries"} if available.dictionaries else needs

    def variant_for(self, available: Available) -> Method:
        is_comparable = available.texts and not (available.pivots or available.parallel)
        return RankedComparable() if is_comparable else self

    def terms(self, configured: TermIdentification, available: Available) -> TermIdentification:
        """Phrases such as "at least" are linked reliably only in a direct corpus."""
        if available.parallel and not available.pivots and configured.set_phrases is None:
            return configured.model_copy(update={"set_phrases": True})
        return configured

    @field_validator("encoder")
    @classmethod
    def _check_extra(cls, encoder: str | None) -> str | None:
        if encoder and find_spec("sentence_transformers") is None:
            raise InputError("an encoder needs pivotlex installed with its extra [encoder]")
        return encoder

    def model_folder(self) -> Path:
        return Path(self.model) if self.model else SHIPPED_MODELS

    def folder_of(self, stage: str) -> Path:
        """A retrained model may lack the later stages, and then has the shipped ones."""
        is_own = stage in ("first", "second") or (self.model_folder() / f"{stage}.ubj").exists()
        return self.model_folder() if is_own else SHIPPED_MODELS


METHODS = (Ranked,)
