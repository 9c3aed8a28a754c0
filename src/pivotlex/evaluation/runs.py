"""A run: one lexicon of a study, with what evaluation needs to know about it."""

from dataclasses import dataclass

from pivotlex.settings.codes import Direction


@dataclass(frozen=True)
class Run:
    direction: Direction
    method: str
    variant: dict[str, object]
    """The settings that a sweep changed; empty for the method's own lexicon."""
    signature: str
    """The method's settings, and a digest of all that comes before it."""
    lexicon: str
    details: str
    """A folder with a Parquet file for each of the lexicon's details."""
    vocabularies: tuple[str, ...]
    """The source's and the target's: Parquet files with one row an entry."""
