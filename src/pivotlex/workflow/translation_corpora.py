"""Plans the text that translation systems are trained, tuned and tested on."""

from dataclasses import dataclass
from itertools import combinations

from pivotlex.corpus.sources import offers
from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import CorpusSource
from pivotlex.workflow.preparation import Preparation, plan_files


@dataclass
class Corpora:
    """The real text for one direction. Methods register a step and return its folder."""

    prepared: Preparation
    direction: Direction

    def __post_init__(self) -> None:
        self.study, self.steps = self.prepared.study, self.prepared.steps
        self.settings = self.study.translation
        self.pivot = self._find_pivot()

    def _find_pivot(self) -> str | None:
        if self.settings.deal_messages:
            pivots = sorted(set(self.study.pivots) - set(self.direction))
            if len(pivots) != 1:
                raise InputError("`translation.deal_messages` needs one pivot: name it in `pivots`")
        else:
            pivots = self.prepared.pivots(self.direction)
        if len(pivots) > 1:
            raise InputError(
                f"translation takes one pivot: choose {' or '.join(pivots)} with --via"
            )
        if not pivots and not self.has_direct():
            ends = " and ".join(self.direction)
            raise InputError(f"the corpora do not connect {ends}: {self.prepared.holdings()}")
        return pivots[0] if pivots else None

    def has_direct(self) -> bool:
        return not self.settings.deal_messages and bool(self.prepared.sources(*self.direction))

    def pairs(self) -> list[list[str]]:
        """The pairs of languages that have a corpus, those with the pivot first."""
        legs = [sorted((end, self.pivot)) for end in sorted(self.direction) if self.pivot]
        return legs + [sorted(self.direction)] * self.has_direct()

    def training(self, one: str, other: str) -> str:
        if self.settings.deal_messages:
            return self._dealt(other if one == self.pivot else one)
        if self._offering(self.settings.tune, one, other):
            return self.prepared.bitext(one, other)
        return self._held_out(one, other, "training")

    def tuning(self, one: str, other: str) -> str | None:
        if sources := self._offering(self.settings.tune, one, other):
            return self._read(sources, one, other)
        if self.settings.deal_messages:
            return self._dealt("tune")
        return self._held_out(one, other, "tune") if sorted((one, other)) in self.pairs() else None

    def tests(self) -> dict[str, str]:
        """By name."""
        found = {"messages": self._dealt("test")} if self.settings.deal_messages else {}
        for source in self._offering(self.settings.tests, *self.direction):
            if source.label in found:
                raise InputError(f"two of `translation.tests` are named {source.label}: rename one")
            found[source.label] = self._read([source], *self.direction)
        return found

    def languages(self) -> list[str]:
        return [*self.direction, *filter(None, [self.pivot])]

    def is_of_use(self, source: CorpusSource) -> bool:
        return any(offers(source, pair) for pair in combinations(self.languages(), 2))

    def tagged(self, code: str) -> str:
        others = [*sorted(self.languages()), *(s.message_language for s in self.study.corpora)]
        partner = next(o for o in others if o != code and self.prepared.sources(code, o))
        return self.prepared.tagged(code, partner)

    @staticmethod
    def _offering(sources: list[CorpusSource], one: str, other: str) -> list[CorpusSource]:
        return sorted((s for s in sources if offers(s, (one, other))), key=lambda s: s.address)

    def _read(self, sources: list[CorpusSource], one: str, other: str) -> str:
        pair = sorted((one, other))
        inputs = {"corpora": [file for s in sources for file in plan_files(self.steps, s)]}
        return self.steps.intermediate(
            "read_pairs", "-".join(pair), inputs, sources=sources, languages=pair
        )

    def _held_out(self, one: str, other: str, part: str) -> str:
        return self.steps.intermediate(
            "hold_out_pairs",
            f"{'-'.join(sorted((one, other)))}.{part}",
            {"bitext": self.prepared.bitext(one, other)},
            size=self.settings.tuning.held_out,
            part=part,
        )

    def _dealt(self, part: str) -> str:
        one, other = sorted(self.direction)
        shared = next((source.message_language for source in self.study.corpora), one)
        translated = sorted(set(self.languages()) - {shared})
        for code in translated:
            if not self.prepared.sources(shared, code):
                raise InputError(f"no corpus has {shared} messages in {code} to deal out")
        return self.steps.intermediate(
            "deal_messages",
            part,
            {"bitexts": [self.prepared.bitext(shared, code) for code in translated]},
            languages=[one, self.pivot, other],
            size=self.settings.deal_messages,
            part=part,
        )
