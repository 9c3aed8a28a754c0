"""What a method declares. Each family of methods lists its own in a `settings.py` beside them."""

from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic.alias_generators import to_snake

from pivotlex.settings.base import Settings
from pivotlex.settings.stages import TermIdentification

_SOURCE = Path(__file__).parents[2]

Association = Literal["chi-square", "log-likelihood", "log-odds", "pmi"]
CorpusSize = Literal["tokens", "documents"]

Need = Literal[
    "pivots",  # a corpus of each language with a pivot
    "parallel",  # a direct corpus
    "any corpora",  # either of those, or both
    "text",  # each language's `texts`, or else its sides of the corpora
    "embeddings",  # each language's `vectors`, or else vectors learned from its text
    "joint embedding",  # one embedding of both sides of the direct corpus
    "dictionaries",
    "seed",
    "optional seed",
]


class Available(NamedTuple):
    """Which kinds of input a study has for a direction."""

    pivots: bool
    parallel: bool
    texts: bool
    vectors: bool
    dictionaries: bool


class Method(Settings):
    """A method's settings. The class `PivotContext` goes with the module `pivot_context.py` beside
    its file, with the rule `pivot_context`, and with the name `pivot-context` in a config.
    """

    def needs(self, available: Available) -> set[Need]:
        """The inputs that a study must have, which also give the method its vocabulary."""
        raise NotImplementedError

    def variant_for(self, available: Available) -> "Method":
        """The method to run: this one, or another that suits the inputs better."""
        return self

    def terms(self, configured: TermIdentification, available: Available) -> TermIdentification:
        """How the method's multi-word terms are found."""
        return configured

    @classmethod
    def rule_name(cls) -> str:
        return to_snake(cls.__name__)

    @classmethod
    def module_file(cls) -> Path:
        return _SOURCE.joinpath(*cls.__module__.split(".")[:-1], f"{cls.rule_name()}.py")

    def extract(self, inputs: Any) -> Any:
        """The lexicon. Its module is imported only now, since that takes seconds."""
        return _import(self.module_file()).extract(inputs, self)


def _import(file: Path) -> Any:
    return import_module(".".join(file.relative_to(_SOURCE).with_suffix("").parts))


def find_methods() -> dict[str, type[Method]]:
    """By the key of their settings in a config."""
    families = map(_import, sorted((_SOURCE / "pivotlex").glob("**/settings.py")))
    return {method.rule_name(): method for family in families for method in family.METHODS}
