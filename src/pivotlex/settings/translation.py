"""Settings of the translation systems."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pydantic import Field, NonNegativeInt, PositiveInt

from pivotlex.settings.base import Settings
from pivotlex.settings.codes import Direction, DirectionName, LanguageCode
from pivotlex.settings.corpora import CorpusSource, Source
from pivotlex.settings.stages import Alignment

Strategy = Literal["cascade", "pseudo-corpus", "direct"]
ModelKind = Literal["phrases", "tuples"]


class Search(Settings):
    """How widely the decoder looks."""

    beam: PositiveInt = 50
    """The hypotheses scored for each number of translated words."""
    distortion_limit: int = Field(default=5, ge=0, le=30)
    """The longest jump between phrases, in words. Tuples never jump."""


class PhraseExtraction(Settings):
    """What enters a table of phrases or tuples."""

    max_words: int = Field(default=5, ge=1, le=20)
    """The longest side of a phrase pair, and the longest source side of a tuple."""
    max_translations: PositiveInt = 20
    """The most translations kept for one source side."""


class ArpaSource(Source):
    language: LanguageCode
    """The language that it models."""


class LanguageModels(Settings):
    """The n-gram models that score a translation."""

    word_order: int = Field(default=4, ge=1, le=9)
    """The order of the model over words; each corpus gives one."""
    tuple_order: int = Field(default=3, ge=1, le=9)
    """The order of the model over tuples."""
    classes: Literal["parts-of-speech", "endings", "none"] = "endings"
    """What the model over word classes sees. `parts-of-speech` tags the corpus."""
    class_order: int = Field(default=5, ge=1, le=9)
    """Its order."""
    arpa: list[ArpaSource] = []
    """More models, as ARPA files; tuning gives each its weight."""
    write_arpa: bool = False
    """Write the trained models to `translations/arpa/`."""


class Tuning(Settings):
    """How the weights of the features are chosen."""

    rounds: NonNegativeInt = 4
    """How often the tuning set is translated."""
    n_best: PositiveInt = 100
    """The translations that each round adds for a sentence."""
    held_out: PositiveInt = 1000
    """Pairs taken from a corpus that has no tuning set; a tenth of it at most."""


class Cascade(Settings):
    """The n × m translations among which minimum Bayes risk chooses; 1 × 1 is the single best."""

    n: PositiveInt = 5
    """Translations into the pivot."""
    m: PositiveInt = 5
    """Translations of each of those into the target."""


class PseudoCorpus(Settings):
    """The direct corpus that is made by translating the pivot."""

    translate: Literal["source-pivot", "pivot-target", "both"] = "both"
    """The corpus whose pivot side is translated. The paper takes `source-pivot`."""
    beam: PositiveInt = 20
    """The beam for that."""
    shards: PositiveInt = 2
    """The jobs that each corpus is cut into. The result is the same for any number."""


class Glossary(Settings):
    """Translations from the source language to the target."""

    path: str
    """A lexicon, or a dictionary in any format that `build` reads."""
    enforce_from: float = 1.0
    """The least score of an enforced entry. Entries without a score have 1, and of a lexicon
    that pivotlex built, only reviewed ones do. Below 1, a general dictionary is enforced too."""
    min_score: float = 0.2
    """The least score of an entry that stands in for an unknown word."""


class TranslationSettings(Settings):
    """Statistical translation systems, direct or through one pivot."""

    directions: list[DirectionName] = []
    """The systems to train, such as `en-ca`."""
    strategies: list[Strategy] = []
    """If empty, `pseudo-corpus`, or `direct` without a pivot. Others are tested on the first."""
    tune: list[CorpusSource] = []
    """Parallel text to tune on. A pair of languages that it lacks is tuned on held-out text."""
    tests: list[CorpusSource] = []
    """Parallel text to translate and score."""
    input: Source | None = None
    """Text to translate, one segment a line."""
    reference: Source | None = None
    """Its translation, to score against."""
    glossary: Glossary | None = None
    """Terms to enforce, and translations for unknown words."""
    deal_messages: NonNegativeInt = 0
    """For catalogues: tune on this many messages, test on as many, and deal out the rest so that
    the two legs share none."""
    tuple_legs: list[DirectionName] = []
    """The systems that use the n-gram-based model, such as `es-ca`; the others use phrases."""
    align_on: Literal["stems", "lemmas", "words"] = "stems"
    """What the aligner sees. A stem is a word's first five letters; `lemmas` tags the corpus."""
    max_sentence_words: PositiveInt = 100
    """Longer sentences are not trained on."""
    alignment: Alignment = Alignment(model1_iterations=2, hmm_iterations=3)
    units: PhraseExtraction = PhraseExtraction()
    language_models: LanguageModels = LanguageModels()
    search: Search = Search()
    tuning: Tuning = Tuning()
    cascade: Cascade = Cascade()
    pseudo_corpus: PseudoCorpus = PseudoCorpus()


class SystemParts(Settings):
    """Where the workflow has put what one system is made of."""

    direction: DirectionName
    model: ModelKind
    corpus: str
    table: str
    language_models: list[str]
    max_words: int
    search: Search
    weights: str = ""
    """Empty before tuning."""

    def paths(self) -> list[str]:
        return list(filter(None, [self.corpus, self.table, *self.language_models, self.weights]))

    def moved(self, move: Callable[[str], str]) -> "SystemParts":
        """With each path changed."""
        paths = {name: move(getattr(self, name)) for name in ("corpus", "table", "weights")}
        return self.model_copy(
            update={**paths, "language_models": [*map(move, self.language_models)]}
        )


class TranslatedText(NamedTuple):
    """Where the workflow has put a text, its translation by each strategy, and their scores."""

    name: str
    direction: Direction
    pairs: str
    translations: dict[str, str]
    scores: str | None
    """None without a reference."""
