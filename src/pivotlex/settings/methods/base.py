"""What the settings of every method have in common."""

from typing import Literal

from pivotlex.settings.base import Settings

Association = Literal["chi-square", "log-likelihood", "log-odds", "pmi"]

Need = Literal[
    "counts",  # with each pivot word, over sentence pairs
    "links",  # to each pivot word
    "direct",  # links from direct corpora and shared segments, if any; a pivot is then optional
    "parallel",  # a direct corpus
    "alignment",  # its links
    "text",  # each language's `texts`, or else its sides of the corpora
    "embeddings",  # each language's `vectors`, or else vectors learned from its text
    "joint",  # one embedding of both sides of the direct corpus
    "aligned",  # `embeddings` if the user gives `vectors`, and `joint` otherwise
    "seed",
    "dictionaries",
    "background",  # if any
]


class Method(Settings):
    def needs(self) -> set[Need]:
        """What the workflow makes for the method."""
        raise NotImplementedError
