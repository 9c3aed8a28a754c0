"""Where the workflow has put what an extractor reads."""

from pivotlex.settings.base import Settings


class Leg(Settings):
    """The folders made from one corpus, seen from one of its languages."""

    units: str
    other_units: str
    pivot: str = ""
    counts: str = ""
    links: str = ""


class Layout(Settings):
    source_vocabulary: str
    target_vocabulary: str
    source_legs: list[Leg]
    target_legs: list[Leg]
    direct_legs: list[Leg] = []
    encodings: list[str] = []
    """The encoder's vectors for the source and the target, if there is one."""

    def paths(self) -> list[str]:
        legs = (*self.source_legs, *self.target_legs, *self.direct_legs)
        folders = [p for leg in legs for p in (leg.units, leg.other_units, leg.counts, leg.links)]
        paths = [self.source_vocabulary, self.target_vocabulary, *folders, *self.encodings]
        return sorted(set(filter(None, paths)))
