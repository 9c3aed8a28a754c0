"""Where the workflow has put what an extractor reads."""

from pivotlex.settings.base import Settings


class Leg(Settings):
    """The folders made from one corpus, seen from one of its languages."""

    units: str
    other_units: str
    pivot: str = ""
    counts: str = ""
    links: str = ""


class Text(Settings):
    """The folders made from one language's text, or from its side of a corpus."""

    segments: str
    tagged: str
    units: str


class Layout(Settings):
    """In a list of two, the source comes first. What the method does not need is empty."""

    source_vocabulary: str
    target_vocabulary: str
    source_legs: list[Leg] = []
    target_legs: list[Leg] = []
    direct_legs: list[Leg] = []
    encodings: list[str] = []
    """The encoder's vectors."""
    parallel: list[Text] = []
    """The two sides of the direct corpus."""
    texts: list[list[Text]] = []
    termhood: list[str] = []
    embeddings: list[str] = []
    joint: list[str] = []
    """The two languages' parts of one embedding."""
    dictionaries: list[str] = []

    def source_units(self) -> list[str]:
        texts = [*self.parallel[:1], *(self.texts[0] if self.texts else ())]
        legs = [*self.source_legs, *self.direct_legs]
        return sorted({text.units for text in texts} | {leg.units for leg in legs})

    def paths(self) -> list[str]:
        legs = (*self.source_legs, *self.target_legs, *self.direct_legs)
        paths = [p for leg in legs for p in (leg.units, leg.other_units, leg.counts, leg.links)]
        texts = [text for side in (self.parallel, *self.texts) for text in side]
        paths += [folder for text in texts for _, folder in text]
        paths += [self.source_vocabulary, self.target_vocabulary, *self.termhood]
        paths += [*self.encodings, *self.embeddings, *self.joint, *self.dictionaries]
        return sorted(set(filter(None, paths)))
