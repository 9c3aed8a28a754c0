"""Settings of the stages that every method shares."""

from importlib.util import find_spec
from math import ceil
from typing import Literal

from pydantic import Field, PositiveInt

from pivotlex.errors import InputError
from pivotlex.settings.base import Settings
from pivotlex.settings.codes import LanguageCode
from pivotlex.settings.languages import Backend, Preset, language

_MOST_SHARDS = 200


class Tagging(Settings):
    backend: Backend | Literal["auto"] = "auto"
    """`auto` takes the language's own tagger, and `plain`, which uses none, where it has none."""
    backends: dict[LanguageCode, Backend] = Field(default_factory=dict)
    """Exceptions by language, such as `{de: stanza}`."""
    teach: bool = True
    """A tagged translation teaches `plain` its tags and lemmas, and corrects spaCy and Stanza."""
    student: bool = True
    """Run spaCy or Stanza on a sample and tag the rest from what it taught."""
    sample_tokens: PositiveInt = 60_000
    """Tokens of whole sentences in that sample; windows around other forms are added."""
    stanza_models: str | None = None
    """A folder of Stanza models. Without one, they are downloaded."""

    def backend_for(self, code: str) -> Backend:
        own = language(code).backend
        backend = self.backends.get(code, own if self.backend == "auto" else self.backend)
        if backend not in (own, "stanza", "plain", "spacy" if language(code).spacy_model else own):
            raise InputError(f"{backend} cannot tag '{code}': use auto, stanza or plain")
        if backend == "stanza" and find_spec("stanza") is None:
            raise InputError("Stanza is not installed: install pivotlex with its extra [stanza]")
        return backend

    def has_student(self, code: str) -> bool:
        is_neural = self.backend_for(code) in ("spacy", "stanza")
        return self.student and is_neural and language(code).spaced


class TermIdentification(Settings):
    enabled: bool = True
    """Find multi-word terms."""
    preset: Preset = "full"
    """`thesis` has the thesis's 2- and 3-word patterns; `strings` takes any frequent string."""
    set_phrases: bool | None = None
    """Also translate by phrases like "at least". By default `ranked` does, without a pivot."""
    min_count: PositiveInt = 3
    """How often a term must occur."""
    max_words: int = Field(default=5, ge=2, le=8)
    """The longest term, counting articles and prepositions."""
    rare_terms: int = Field(default=100_000, ge=0)
    """How many rarer two-word terms `ranked` may still offer as translations."""
    min_pmi: float = -2.0
    """The least pointwise mutual information of a term's content words, in bits."""
    collocation_pmi: float = 3.0
    """The same for looser patterns, and for text without tags."""


class Alignment(Settings):
    model1_iterations: PositiveInt = 1
    """Rounds of Model 1."""
    hmm_iterations: int = Field(default=2, ge=0)
    """Rounds of the HMM that follow. The last round of all gives the links."""


class Embedding(Settings):
    algorithm: Literal["skip-gram", "fasttext"] = "skip-gram"
    """`fasttext` adds character n-grams."""
    dimensions: PositiveInt = 200
    """The length of a vector."""
    window: PositiveInt = 10
    """The context on each side, in content words."""
    negatives: PositiveInt = 5
    """Negative samples for each context word."""
    epochs: PositiveInt = 15
    """Passes over the text."""
    subsampling: float = Field(default=1e-4, ge=0, lt=1)
    """Words with a greater share of the text are thinned out."""
    max_words: PositiveInt = 200_000
    """Only this many of the commonest words get a vector, in a `.vec` file too."""


class JointEmbedding(Embedding):
    dimensions: PositiveInt = 100
    """The length of a vector."""
    window: PositiveInt = 15
    """The context on each side, in content words of both languages. The slides have 5."""
    epochs: PositiveInt = 15
    """Passes over the interleaved corpus."""
    subsampling: float = Field(default=1e-4, ge=0, lt=1)
    """Words with a greater share of the corpus are thinned out."""


class Entries(Settings):
    top_k: PositiveInt = 20
    """The most targets for one source."""
    min_count: PositiveInt = 2
    """How often a word must occur to get an entry."""


class Sharding(Settings):
    megabytes: float = Field(default=250, gt=0)
    """One job of a tagger that reads every word takes a tenth of this. No result depends on it."""
    at_least: int = Field(default=1, ge=1, le=_MOST_SHARDS)
    """The fewest shards. Raise it for large downloads, whose size is not known beforehand."""

    def count(self, megabytes: float) -> int:
        return min(max(ceil(10 * megabytes / self.megabytes), self.at_least), _MOST_SHARDS)
