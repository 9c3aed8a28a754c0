"""The way from a source to a target language: the pivot, the corpora and the strategies."""

from dataclasses import dataclass, field
from itertools import combinations

from pivotlex.corpus.connections import Connections
from pivotlex.corpus.memos import checksum
from pivotlex.corpus.reading import LanguagePair
from pivotlex.corpus.sources import offers, path_of
from pivotlex.errors import InputError
from pivotlex.settings.base import digest
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import CorpusSource, Source
from pivotlex.settings.translation import Strategy


def _pair(one: str, other: str) -> LanguagePair:
    return min(one, other), max(one, other)


@dataclass
class Route:
    connections: Connections = field(repr=False)
    direction: Direction

    def __post_init__(self) -> None:
        self.settings = settings = self.connections.study.translation
        self.pair = _pair(*self.direction)
        self.has_direct = not settings.deal_messages and bool(self.connections.corpora(*self.pair))
        self.pivot = self._find_pivot()
        default: Strategy = "pseudo-corpus" if self.pivot else "direct"
        self.strategies = list(dict.fromkeys(settings.strategies)) or [default]

    def _find_pivot(self) -> str | None:
        if self.settings.deal_messages:
            pivots = sorted(set(self.connections.study.pivots) - set(self.direction))
            if len(pivots) != 1:
                raise InputError("`translation.deal_messages` needs one pivot: name it in `pivots`")
        else:
            pivots = self.connections.pivots(self.direction)
        if len(pivots) > 1:
            raise InputError(
                f"translation takes one pivot: choose {' or '.join(pivots)} with --via"
            )
        if not pivots and not self.has_direct:
            ends = " and ".join(self.direction)
            raise InputError(f"the corpora do not connect {ends}: {self.connections.hint()}")
        return pivots[0] if pivots else None

    def required_pivot(self) -> str:
        if not self.pivot:
            raise InputError("`cascade` and `pseudo-corpus` need a pivot: name one with --via")
        return self.pivot

    def languages(self) -> list[str]:
        return [*self.direction, *filter(None, [self.pivot])]

    def pairs(self) -> list[LanguagePair]:
        """The pairs of languages that have a corpus, those with the pivot first."""
        with_pivot = [_pair(end, self.pivot) for end in self.pair if self.pivot]
        return with_pivot + [self.pair] * self.has_direct

    def legs(self, strategy: Strategy) -> list[Direction]:
        """The directions of the systems that a text passes through."""
        source, target = self.direction
        if strategy == "direct" and not self.has_direct:
            raise InputError(f"the strategy `direct` needs a corpus of {source} and {target}")
        if strategy == "cascade":
            return [Direction(source, pivot := self.required_pivot()), Direction(pivot, target)]
        return [self.direction]

    def message_pairs(self) -> list[LanguagePair]:
        """The language pairs of the corpora that `deal_messages` splits."""
        corpora = self.connections.study.corpora
        shared = corpora[0].message_language if corpora else self.pair[0]
        translated = sorted(set(self.languages()) - {shared})
        for code in translated:
            if not self.connections.corpora(shared, code):
                raise InputError(f"no corpus has {shared} messages in {code} to deal out")
        return [_pair(shared, code) for code in translated]

    def tuning_sources(self, pair: LanguagePair) -> list[CorpusSource]:
        return sorted((s for s in self.settings.tune if offers(s, pair)), key=lambda s: s.address)

    def test_sources(self) -> list[CorpusSource]:
        sources = [source for source in self.settings.tests if offers(source, self.pair)]
        names = [source.label for source in sources] + ["messages"] * bool(
            self.settings.deal_messages
        )
        if repeated := [name for name in names if names.count(name) > 1]:
            raise InputError(f"two of `translation.tests` are named {repeated[0]}: rename one")
        return sorted(sources, key=lambda source: source.address)


def plan_routes(connections: Connections) -> list[Route]:
    settings = connections.study.translation
    if not (routes := [Route(connections, each) for each in dict.fromkeys(settings.directions)]):
        return []
    if settings.reference and not settings.input:
        raise InputError("a reference needs the text that it translates: name it with --input")
    if len(routes) > 1 and (settings.input or settings.glossary):
        raise InputError("`translation.input` and `translation.glossary` need a single direction")
    for text in (settings.input, settings.reference):
        if text and not text.is_remote and not path_of(text).is_file():
            raise InputError(f"{text.address} is no file")
    pairs = [pair for route in routes for pair in combinations(route.languages(), 2)]
    for source in settings.tune:
        if not any(offers(source, pair) for pair in pairs):
            codes = ", ".join(routes[0].languages())
            raise InputError(f"the tuning set {source.address} has no two of {codes}")
    for source in settings.tests:
        if not any(offers(source, route.pair) for route in routes):
            raise InputError(f"the test set {source.address} has none of the directions")
    return routes


def input_folder(text: Source) -> str:
    """Named after the content too, since different texts may have one name."""
    content = digest(text.address) if text.is_remote else checksum(path_of(text))
    return f"inputs/{text.label}-{content[:8]}"
