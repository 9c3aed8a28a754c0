"""A study: everything that a config file can say."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    JsonValue,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    create_model,
    field_validator,
    model_validator,
)

from pivotlex.errors import InputError
from pivotlex.settings import stages
from pivotlex.settings.base import Settings
from pivotlex.settings.codes import Direction, DirectionName, LanguageCode
from pivotlex.settings.corpora import (
    Cleaning,
    CorpusSource,
    DictionarySource,
    Source,
    TextSource,
    VectorSource,
    redact,
)
from pivotlex.settings.evaluation import Evaluation, Figures, GoldSource
from pivotlex.settings.methods import Method, find_methods
from pivotlex.settings.translation import TranslationSettings

_METHODS: dict[str, Any] = {key: (method, method()) for key, method in find_methods().items()}
METHOD_NAMES = [key.replace("_", "-") for key in _METHODS]
if TYPE_CHECKING:
    _MethodSettings = Settings
else:
    _MethodSettings = create_model("MethodSettings", __base__=Settings, **_METHODS)


def _check_method(name: str) -> str:
    if name not in METHOD_NAMES:
        raise ValueError(f"unknown method '{name}': choose from {', '.join(METHOD_NAMES)}")
    return name


MethodName = Annotated[str, AfterValidator(_check_method)]
_Fraction = Annotated[float, Field(ge=0, le=1)]


class Sweep(Settings):
    """More lexicons of one method, for the figures that compare settings."""

    method: MethodName
    """The extractor."""
    variants: list[dict[str, JsonValue]]
    """The settings that each lexicon changes: the method's, or any as in `embedding.window`."""
    directions: list[DirectionName] = []
    """All of the study's, if empty."""


class SeedSource(DictionarySource):
    direction: DirectionName | None = None
    """The direction that it is for; not needed if `languages` or the study settles it."""


class TermList(Source):
    language: LanguageCode | None = None
    """The terms' language; not needed if the study has one source language."""


class Messages(Settings):
    """For corpora that translate the same messages, such as gettext catalogues."""

    gold_words: NonNegativeInt = 0
    """Messages of up to this many pivot words leave the corpora and become gold and seed lists."""
    use_seed: bool = False
    """Give that seed list to `ranked` too, beside the methods that need one."""
    disjoint_from: LanguageCode | None = None
    """Set aside other languages' messages that this language's corpus also has."""
    dealt: dict[LanguageCode, tuple[_Fraction, _Fraction]] = {}
    """Each language's share of the messages: `{ja: [0, 0.5], de: [0.5, 1]}` have none in common."""


class Labels(Settings):
    """How a study under `training` learns from its gold lists."""

    weight: PositiveFloat = 1
    """The weight of its examples, beside those of the other studies."""
    unlisted_weight: float = Field(default=0.7, gt=0, le=1)
    """The weight of a pair that the lists lack. It is below 1, since some such pairs are right."""
    most_sources: PositiveInt = 4000
    """The most source words that one direction gives, so that no corpus outweighs the others."""
    held_out: list[GoldSource] = []
    """Lists that are kept for scoring. No example has one of their queries, on either side."""


INNER_STUDIES = ("training", "validation", "benchmarks")
WordList = TypeVar("WordList", GoldSource, SeedSource)


class Study(_MethodSettings):
    study: str = Field("default", pattern=r"^\w[\w .-]*$")
    """Results go to `results/STUDY`."""
    output: str | None = None
    """Another folder for the results."""
    data: str = ""
    """Names the data in figures; the corpora's names, if empty."""
    directions: list[DirectionName] = []
    """The lexicons to build, such as `ko-fr`."""
    pivots: list[LanguageCode] = []
    """If empty, the languages that connect the two by other text than a direct corpus."""
    corpora: list[CorpusSource] = []
    """Parallel corpora."""
    texts: list[TextSource] = []
    """Comparable text. A language without any has its sides of the corpora instead."""
    background: list[CorpusSource] = []
    """General corpora, against which termhood is measured; word frequency lists, if empty."""
    dictionaries: list[DictionarySource] = []
    """Dictionaries between a pivot and the source or the target language."""
    vectors: list[VectorSource] = []
    """`.vec` files to use in place of learned embeddings: `{path: ko.vec, language: ko}`."""
    methods: list[MethodName] = ["ranked"]
    """The extractors to run. Without any text, the default is `procrustes` for
    `vectors` and `dictionary-pivot` for `dictionaries`."""
    sweeps: list[Sweep] = []
    """Variants of methods."""
    gold: list[GoldSource] = []
    """Dictionaries to score against."""
    seed: list[SeedSource] = []
    """Known pairs, from which methods learn. Words of the gold lists are left out."""
    reviewed: list[Source] = []
    """Marked review sheets. A later one overrules an earlier one."""
    term_lists: list[TermList] = []
    """Terms to translate, however rare they are."""
    training: list[dict[str, Any]] = []
    """Studies to train a ranking model on. Each overrides this one; its `gold` is the labels."""
    validation: list[dict[str, Any]] = []
    """Studies that stop the training and calibrate the scores; if empty, a fifth of the words."""
    benchmarks: list[dict[str, Any]] = []
    """Studies on which `ranked` is scored, in `tables/accuracy.tsv`. Each overrides this one."""
    datasets: dict[str, dict[str, Any]] = {}
    """Settings by name, for the studies of those three lists that have the name as `data`."""
    device: str = Field("cpu", pattern=r"^(cpu|mps|xpu|cuda(:\d+)?)$")
    """Where Stanza and the encoder run: `cpu`, or a GPU such as `cuda` or `mps`."""
    cleaning: Cleaning = Cleaning()
    messages: Messages = Messages()
    labels: Labels = Labels()
    tagging: stages.Tagging = stages.Tagging()
    terms: stages.TermIdentification = stages.TermIdentification()
    alignment: stages.Alignment = stages.Alignment()
    embedding: stages.Embedding = stages.Embedding()
    joint_embedding: stages.JointEmbedding = stages.JointEmbedding()
    entries: stages.Entries = stages.Entries()
    sharding: stages.Sharding = stages.Sharding()
    translation: TranslationSettings = TranslationSettings()
    evaluation: Evaluation = Evaluation()
    figures: Figures = Figures()

    @model_validator(mode="before")
    @classmethod
    def _choose_method(cls, given: Any) -> Any:
        for name, method in (("vectors", "procrustes"), ("dictionaries", "dictionary-pivot")):
            if given.get(name) and not (given.get("corpora") or given.get("texts")):
                return {"methods": [method], **given}
        return given

    @field_validator(
        "corpora", "texts", "background", "dictionaries", "gold", "seed", mode="before"
    )
    @classmethod
    def _expand_urls(cls, sources: Any) -> Any:
        return with_expanded_urls(sources) if isinstance(sources, list) else sources

    def method(self, name: str) -> Method:
        settings: Method = getattr(self, name.replace("-", "_"))
        return settings

    def lists_for(self, sources: Sequence[WordList], direction: Direction) -> list[WordList]:
        """Those of the word lists that serve the direction."""
        for source in sources:
            if not (source.direction or source.languages or len(self.directions) == 1):
                raise InputError(f"give {source.address} a `direction`: the study has several")
        own = (source for source in sources if source.direction in (None, direction))
        return [source for source in own if set(source.languages or direction) >= set(direction)]

    def inputs(self) -> Iterator[tuple[str, str, Source]]:
        """Every input, after the name of its setting and its role in words."""
        translation, glossary = self.translation, self.translation.glossary
        groups: list[tuple[str, str, Sequence[Source | None]]] = [
            ("corpora", "corpus", self.corpora),
            ("texts", "comparable text", self.texts),
            ("background", "background corpus", self.background),
            ("dictionaries", "dictionary", self.dictionaries),
            ("vectors", "word vectors", self.vectors),
            ("seed", "seed", self.seed),
            ("gold", "gold list", self.gold),
            ("second_dictionary", "second dictionary", self.evaluation.second_dictionary),
            ("reviewed", "review sheet", self.reviewed),
            ("term_lists", "term list", self.term_lists),
            ("tune", "tuning set", translation.tune),
            ("tests", "test set", translation.tests),
            ("input", "text to translate", [translation.input]),
            ("reference", "reference translation", [translation.reference]),
            ("glossary", "glossary", [Source(path=glossary.path)] if glossary else []),
            ("arpa", "language model", translation.language_models.arpa),
        ]
        return ((name, role, s) for name, role, sources in groups for s in sources if s)


def with_expanded_urls(sources: list[Any]) -> list[Any]:
    """A `url` such as `…/part{1,2}.xml` stands for one source for each choice."""
    expanded = []
    for source in sources:
        url = source.get("url") if isinstance(source, Mapping) else None
        if isinstance(url, str) and (
            found := re.fullmatch(r"([^?]*)\{([\w.-]+,[\w.,-]+)\}(.*)", url)
        ):
            start, choices, end = found.groups()
            expanded += [{**source, "url": start + each + end} for each in choices.split(",")]
        else:
            expanded.append(source)
    return expanded


def read_study(config: Mapping[str, Any]) -> Study:
    try:
        return Study.model_validate(config)
    except ValidationError as error:
        raise InputError(_explain(error.errors()[0])) from None


def merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; any other value replaces the old one."""
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = merge(base[key], value) if nested else value
    return merged


def override(study: Study, changes: Mapping[str, Any]) -> Study:
    return read_study(merge(study.model_dump(mode="json", exclude_unset=True), changes))


def inner_study(study: Study, changes: Mapping[str, Any]) -> Study:
    """An item of one of the `INNER_STUDIES`."""
    emptied: dict[str, Any] = {name: [] for name in INNER_STUDIES}
    own = merge(study.datasets.get(changes.get("data", ""), {}), changes)
    return override(study.model_copy(update=emptied | {"datasets": {}}), own)


def _explain(problem: Mapping[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] != "extra_forbidden":
        cause = problem["msg"].removeprefix("Value error, ")
        return f"the setting `{key}` cannot be {redact(repr(problem['input']))}: {cause}"
    definitions = [schema := Study.model_json_schema(), *schema["$defs"].values()]
    known = {name for definition in definitions for name in definition.get("properties", ())}
    mistyped = str(problem["loc"][-1])
    close = get_close_matches(mistyped, sorted(known - {mistyped}), n=1)
    return f"unknown setting `{key}`" + (f": did you mean `{close[0]}`?" if close else "")
