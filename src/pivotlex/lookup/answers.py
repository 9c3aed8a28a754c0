"""What a look-up returns."""

from dataclasses import dataclass

REASONS = {
    "unseen": "the corpora do not have it as a word",
    "no term": "it was not found as a term; listed with --terms, one occurrence is enough",
    "stop word": "it is a stop word, and those get no entries unless listed with --terms",
    "foreign": "it seems to be untranslated text, which gets no entry unless listed with --terms",
    "too rare": "the corpora have it too rarely; listed with --terms, one occurrence is enough",
    "rejected": "the review rejected its translations",
    "no translation": "the corpora have it, but the method found no translation",
}
# For a build from dictionaries or word vectors alone.
REASONS_WITHOUT_TEXT = {
    "unseen": "the word lists that were read do not have it",
    "no term": "the word lists that were read do not have it",
    "no translation": "a word list has it, but the method found no translation",
}


@dataclass(frozen=True)
class Example:
    """A pair of segments from a corpus. In comparable text, the other side is empty."""

    language: str
    text: str
    other_language: str
    other_text: str


@dataclass(frozen=True)
class Translation:
    target: str
    rank: int
    score: float
    pos: str
    is_reviewed: bool
    source_example: Example | None
    target_example: Example | None
    origin: str = ""
    """`composed`, `translators`, or empty for a pair that was ranked from the corpora."""
    count: int = 0
    """How often the translators wrote it."""


@dataclass(frozen=True)
class Sense:
    pivot: str
    """Empty where the method names no pivot."""
    translations: list[Translation]


@dataclass(frozen=True)
class Headword:
    text: str
    pos: str
    frequency: int
    senses: list[Sense]

    @property
    def translations(self) -> list[Translation]:
        """Those of every sense, the best first."""
        every = (each for sense in self.senses for each in sense.translations)
        return sorted(every, key=lambda translation: translation.rank)


@dataclass(frozen=True)
class Answer:
    word: str
    headwords: list[Headword]
    """The word's own entry first, then those of which it is an inflected form."""
    reason: str = ""
    """Why there are none: a key of `REASONS`."""
    suggestions: tuple[str, ...] = ()
    """Headwords with a similar spelling, if there are none."""
