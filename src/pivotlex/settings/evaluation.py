"""Settings of the gold lists, the scores and the figures."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from pivotlex.settings.base import Settings
from pivotlex.settings.codes import DirectionName
from pivotlex.settings.corpora import DictionarySource

TERM_LIST = "terms"
ALL = "all"
RARE = "rare"

Share = Annotated[float, Field(gt=0, lt=1)]


class GoldSource(DictionarySource):
    """A dictionary whose source words are the queries."""

    direction: DirectionName | None = None
    """The direction that it scores; not needed if `languages` or the study settles it."""
    name: str = Field(default="gold", pattern=r"^\w[\w .-]*$")
    """Files of one name make one list. Every query of a list named `terms` counts as a term."""
    share: float = Field(default=1, gt=0, le=1)
    """The share of its source words that are queries. The rest is a seed, where one is needed."""


class Resampling(Settings):
    """Intervals come from resampling the queries."""

    samples: PositiveInt = 1000
    """The number of resamples."""
    level: Share = 0.95
    """The confidence level of an interval."""
    seed: NonNegativeInt = 0
    """Seeds the resampling."""


class Evaluation(Settings):
    """How lexicons are scored."""

    depth: PositiveInt = 20
    """The last rank that is scored."""
    bands: dict[str, NonNegativeInt] = Field(default={"high": 50, "mid": 10, "low": 3})
    """Each band's lowest frequency in the source corpus. Words below all bands are `rare`."""
    attested_only: bool = False
    """Score only queries that the corpora hold, with a translation, as the thesis does."""
    sample: PositiveInt | None = None
    """Score only so many words of each band, drawn at random; the thesis takes 100 or 200."""
    sample_seed: NonNegativeInt = 0
    """Seeds that draw."""
    trusted_precision: Share = 0.8
    """The precision at which yield is measured."""
    bootstrap: Resampling = Resampling()
    """The intervals."""
    second_dictionary: tuple[GoldSource, ...] = ()
    """Dictionaries that reveal right answers which the gold list lacks (error type I)."""

    @field_validator("bands")
    @classmethod
    def _check_bands(cls, bands: dict[str, int]) -> dict[str, int]:
        if ALL in bands or not all(name.isidentifier() for name in bands):
            raise ValueError(f"a band's name is one word, and not '{ALL}'")
        if len(set(bands.values())) < len(bands):
            raise ValueError("two bands start at the same frequency")
        return bands


class Figures(Settings):
    """How figures look, and which of the thesis's figures and tables are made."""

    chapters: tuple[Literal[3, 4, 5, 6], ...] = (3, 4, 5, 6)
    """The thesis's chapters to regenerate, where the study runs their methods."""
    panel_width: float = Field(default=3.3, ge=2)
    """The width of one panel, in inches."""
    panel_height: float = Field(default=2.6, ge=1.5)
    """The height of one panel, in inches."""
    font_size: PositiveFloat = 9
    """In points."""
    dpi: int = Field(default=200, ge=50)
    """The resolution of the PNG files."""
    intervals: bool = True
    """Draw the bootstrap intervals."""
