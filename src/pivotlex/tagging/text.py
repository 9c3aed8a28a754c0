"""Tagged text, held as arrays of token numbers and line offsets."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from pivotlex.compiled import Array, blocks, kernel
from pivotlex.tagging.concatenation import concatenate


class Analysis(NamedTuple):
    form: str
    """As written. Empty for the later parts of a contraction."""
    lemma: str
    tag: str
    """A universal part of speech; `WORD` where the tagger knows only that it is a content word."""
    stem: str = ""
    """A noun that this word is derived from, and so also an occurrence of."""
    features: str = ""
    """As in Universal Dependencies: `Case=Gen|Gender=Fem|Number=Sing`."""


UNTAGGED = "WORD"
LISTED = "Listed=Yes"
"""The feature of a word whose lemma has a dictionary's spelling and capitals."""
BATCH_LINES = 256
"""A multiple of each tagger's batch size. Shards start at its multiples, since different batches
would change a tagger's floating-point rounding."""
_PART_LINES = 100_000
Token = tuple[int, Analysis]  # with its offset in the line
Tagger = Callable[[Iterable[str]], Iterator[list[Token]]]


@dataclass(frozen=True)
class TaggedText:
    analyses: pd.DataFrame
    """The distinct analyses, with the fields of `Analysis` as columns."""
    tokens: Array
    """Each token's row in `analyses`."""
    spaced: Array
    """Whether a space, or the start of the line, precedes each token."""
    offsets: Array
    """Where each line starts in `tokens`, and where the last one ends."""

    @classmethod
    def collect(cls, lines: Iterable[str], tagged: Iterable[list[Token]]) -> "TaggedText":
        rows: dict[Analysis, int] = {}
        tokens, spaced, offsets = array("i"), array("b"), [0]
        for line, line_tokens in zip(lines, tagged, strict=True):
            previous = -1
            for start, analysis in line_tokens:
                tokens.append(rows.setdefault(analysis, len(rows)))
                spaced.append(start > previous and (start == 0 or line[start - 1] == " "))
                previous = start
            offsets.append(len(tokens))
        return cls(
            analysis_table(rows),
            np.array(tokens, np.int32),
            np.array(spaced, bool),
            np.array(offsets, np.int64),
        )

    @classmethod
    def join(cls, parts: Iterable["TaggedText"]) -> "TaggedText":
        """The texts end to end."""
        analyses, tokens, spaced, offsets = concatenate(
            (p.analysis_list(), p.tokens, p.spaced, p.offsets) for p in parts
        )
        return cls(analysis_table(analyses), tokens, spaced, offsets)

    def parts(self) -> Iterator[tuple[int, "TaggedText"]]:
        """Runs of lines, each with where it starts. Working on these keeps temporaries small."""
        for lines in blocks(len(self.offsets) - 1, _PART_LINES):
            offsets = self.offsets[lines.start : lines.stop + 1]
            start, end = int(offsets[0]), int(offsets[-1])
            arrays = self.tokens[start:end], self.spaced[start:end], offsets - start
            yield start, TaggedText(self.analyses, *arrays)

    def take(self, lines: Array) -> "TaggedText":
        """The given lines, with the same analyses."""
        places, offsets = places_of(lines, self.offsets)
        return TaggedText(self.analyses, self.tokens[places], self.spaced[places], offsets)

    def interleave(self, other: "TaggedText", is_other: Array) -> "TaggedText":
        """The lines of both texts; `is_other` says which of the two each line comes from."""
        both = TaggedText.join([self, other])
        sizes = np.empty(len(is_other), np.int64)
        sizes[~is_other], sizes[is_other] = np.diff(self.offsets), np.diff(other.offsets)
        lines = np.argsort(is_other, kind="stable")
        order = np.argsort(np.repeat(lines, sizes[lines]), kind="stable")
        offsets = np.concatenate([[0], np.cumsum(sizes)])
        return TaggedText(both.analyses, both.tokens[order], both.spaced[order], offsets)

    def attached(self, is_kind: Array) -> Array:
        """Whether each token and the one before it are of a kind and have no space between them.

        `is_kind` has a value for each analysis. The result has one more, false, after the text.
        """
        fits = is_kind[self.tokens]
        return np.concatenate([[False], fits[:-1] & fits[1:] & ~self.spaced[1:], [False]])

    def analysis_list(self) -> list[Analysis]:
        return list(map(Analysis, *(self.analyses[field].tolist() for field in Analysis._fields)))

    def save(self, folder: Path) -> None:
        self.analyses.to_parquet(folder / "analyses.parquet")
        np.savez(
            folder / "tokens.npz", tokens=self.tokens, spaced=self.spaced, offsets=self.offsets
        )

    @classmethod
    def load(cls, folder: Path) -> "TaggedText":
        with np.load(folder / "tokens.npz") as arrays:
            return cls(pd.read_parquet(folder / "analyses.parquet"), **arrays)


def kept_features(features: str) -> str:
    """Those that terms are found and cited by."""
    kept = (
        each
        for each in features.split("|")
        if each.startswith(("Case=", "Gender=", "Number=", "Variant="))
    )
    return "|".join(kept)


def places_of(lines: Array, offsets: Array) -> tuple[Array, Array]:
    """Where these lines' tokens are, and the offsets that the lines have on their own."""
    sizes = np.diff(offsets)[lines]
    own = np.concatenate([[0], np.cumsum(sizes)])
    return np.repeat(offsets[lines] - own[:-1], sizes) + np.arange(own[-1]), own


@kernel
def frequencies(numbers: Array, size: int) -> Array:
    """`np.bincount`, without its 64-bit copy of a whole text."""
    counts = np.zeros(size, np.int64)
    for number in numbers:
        counts[number] += 1
    return counts


def analysis_table(analyses: Iterable[Analysis]) -> pd.DataFrame:
    return pd.DataFrame(list(analyses), columns=Analysis._fields, dtype="str")
