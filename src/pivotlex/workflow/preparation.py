"""Plans the steps from corpora to what the extractors read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

from pivotlex.corpus.sources import files_of, language_sets, languages_of, offers, text_languages
from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import CorpusSource, Origin, Source, TextSource
from pivotlex.settings.languages import language, language_files
from pivotlex.settings.layout import Leg, Text
from pivotlex.settings.study import Study
from pivotlex.workflow.scatter import Rounds, scatter, text_megabytes
from pivotlex.workflow.steps import Inputs, Steps
from pivotlex.workflow.user_lists import wanted_terms

# A tagger that reads every word itself needs this many times as long as other steps.
_TEACHER_COST = 10


def plan_files(steps: Steps, origin: Origin) -> list[str]:
    """The files behind a local address, or the mark that a remote one is downloaded."""
    if isinstance(origin, Source) and not origin.is_remote:
        return sorted(map(str, files_of(origin)))
    address = origin.model_dump(include=set(Origin.model_fields))
    return [steps.intermediate("download_file", origin.label, {}, origin=address)]


def plan_lists(steps: Steps, sources: Sequence[Source]) -> list[str]:
    """The files of word lists. One that the workflow makes does not exist yet."""
    made = [s.address for s in sources if s.address.startswith(f"{steps.work}/")]
    return made + [file for s in sources if s.address not in made for file in plan_files(steps, s)]


def files_below(folder: str | Path) -> list[str]:
    return sorted(str(path) for path in Path(folder).rglob("*") if path.is_file())


def _side_label(code: str, other: str) -> str:
    return f"{'-'.join(sorted({code, other}))}.{code}"


@dataclass
class Preparation:
    """Each method registers a step, with those before it, and returns the step's folder."""

    study: Study
    steps: Steps

    @cached_property
    def wanted(self) -> dict[str, list[str]]:
        return wanted_terms(self.study)

    def sources(self, one: str, other: str) -> list[CorpusSource]:
        """The corpora that have both languages, in an order of their own."""
        found = {
            source.model_dump_json(): source
            for source in self.study.corpora
            if offers(source, (one, other))
            # A package's catalogues pair each language with that of their messages.
            and (not source.package or source.message_language in (one, other))
        }
        return [found[name] for name in sorted(found)]

    def holdings(self) -> str:
        """For messages."""
        offered = filter(None, map(languages_of, self.study.corpora))
        holding = "; ".join(sorted({"-".join(sorted(languages)) for languages in offered}))
        return f"the corpora have {holding}" if holding else "name some with --corpus"

    def pivots(self, direction: Direction) -> list[str]:
        """The languages through which the corpora connect the two."""
        named = sorted(set(self.study.pivots) - set(direction)) if self.study.corpora else []
        for pivot, end in product(named, direction):
            if not self.sources(end, pivot):
                raise InputError(
                    f"no corpus has both {end} and the pivot {pivot}: {self.holdings()}"
                )
        if named:
            return named
        shared = sorted(set(self.partners(direction.source)) & set(self.partners(direction.target)))
        return self._adding_text(direction, shared) if self.sources(*direction) else shared

    def _adding_text(self, direction: Direction, pivots: list[str]) -> list[str]:
        """Beside a direct corpus, the fewest pivots that reach the text which it lacks."""
        sets = [codes for source in self.study.corpora for codes in language_sets(source)]
        packages = [s for s in self.study.corpora if s.package and not s.languages]
        sets += [{source.message_language, end} for source in packages for end in direction]
        sets = [codes for codes in sets if not codes >= set(direction)]
        reach = {
            p: [codes for codes in sets if p in codes and codes & {*direction}] for p in pivots
        }
        chosen: set[str] = set()
        for pivot in sorted(pivots, key=lambda pivot: -len(reach[pivot])):
            has_both_legs = set(direction) <= set().union(*reach[pivot])
            if has_both_legs and any(chosen.isdisjoint(codes) for codes in reach[pivot]):
                chosen.add(pivot)
        return sorted(chosen)

    def text_sources(self, code: str) -> list[TextSource]:
        found = {s.model_dump_json(): s for s in self.study.texts if code in text_languages(s)}
        return [found[name] for name in sorted(found)]

    def _text(self, code: str) -> str:
        sources = self.text_sources(code)
        inputs = {"texts": [file for s in sources for file in plan_files(self.steps, s)]}
        return self.steps.intermediate(
            "clean_text", code, inputs, sources=sources, language=code, cleaning=self.study.cleaning
        )

    def bitext(self, one: str, other: str) -> str:
        """Here and below, a language paired with itself stands for its `texts`."""
        if one == other:
            return self._text(one)
        pair, messages = sorted((one, other)), self.study.messages
        sources = self.sources(one, other)
        inputs = {"corpora": [file for s in sources for file in plan_files(self.steps, s)]}
        shared = sources[0].message_language
        first = messages.disjoint_from
        if first and first not in pair and shared in pair and self.sources(first, shared):
            inputs["disjoint_from"] = [self.bitext(first, shared)]
        return self.steps.intermediate(
            "clean_corpus",
            "-".join(pair),
            inputs,
            sources=sources,
            languages=pair,
            cleaning=self.study.cleaning,
            hold_out_words=messages.gold_words if shared in pair else 0,
            held_out_by=shared,
        )

    def tagged(self, code: str, other: str, part: str = "segments") -> str:
        """`part` is `held_out` for the short messages."""
        tagging, models = self.study.tagging, []
        backend = tagging.backend_for(code)
        if backend == "spacy" and (model := language(code).spacy_model):
            models = plan_files(self.steps, model)
        elif backend == "stanza" and tagging.stanza_models:
            models = files_below(f"{tagging.stanza_models}/{code}")
        elif backend == "stanza":
            models = [self._fetched("stanza", code)]
        inputs: Inputs = {"bitext": self.bitext(code, other), "models": models}
        inputs = {**inputs, "language": language_files(code)}
        own = tagging.model_copy(update={"backend": backend, "backends": {}})
        rounds = self._tagging_rounds(code, other) if part == "segments" else {}
        settings = {"language": code, "tagging": own, "part": part}
        return self._scattered("tag_text", _side_label(code, other), inputs, rounds, **settings)

    def _tagging_rounds(self, code: str, other: str) -> Rounds:
        if self.study.tagging.backend_for(code) == "plain":
            return {"pieces": self.shards(code, [other])}
        if self.study.tagging.has_student(code):
            return {"sample": 1, "tags": self.shards(code, [other])}
        return {"tags": self.shards(code, [other], _TEACHER_COST)}

    def shards(self, code: str, partners: Sequence[str], cost: float = 1) -> int:
        """How many a step takes that works on the language's text opposite these others."""
        size = sum(
            text_megabytes(self.text_sources(code) if other == code else self.sources(code, other))
            for other in partners
        )
        return self.study.sharding.count(cost * size)

    def _scattered(
        self, rule: str, label: str, inputs: Inputs, rounds: Rounds, **settings: object
    ) -> str:
        """The folder's name leaves out the shards, which do not change what is in it."""
        folder = self.steps.intermediate(rule, label, inputs, **settings)
        scatter(self.steps, rule, Path(folder).name, inputs, rounds, **settings)
        return folder

    def units(self, code: str, other: str, part: str = "segments") -> str:
        inputs = {"tagged": self.tagged(code, other, part)}
        wanted = {"wanted": sorted(self.wanted[code])} if code in self.wanted else {}
        settings = {"language": code, "terms": self.study.terms, **wanted}
        return self.steps.intermediate(
            "identify_terms", _side_label(code, other), inputs, **settings
        )

    def both_sides(self, code: str, other: str) -> dict[str, str]:
        return {"units": self.units(code, other), "other_units": self.units(other, code)}

    def counts(self, code: str, pivot: str) -> str:
        inputs = self.both_sides(code, pivot)
        rounds = {"incidence": 1, "counts": self.shards(code, [pivot])}
        return self._scattered("count_contexts", f"{code}-{pivot}", inputs, rounds)

    def alignment(self, one: str, other: str) -> str:
        left, right = sorted((one, other))
        inputs, settings = self.both_sides(left, right), self.study.alignment
        training = range(1, settings.model1_iterations + settings.hmm_iterations)
        names = [*(f"round{number}" for number in training), "links"]
        rounds = {"start": 1} | dict.fromkeys(names, self.shards(left, [right]))
        return self._scattered("align_words", f"{left}-{right}", inputs, rounds, alignment=settings)

    def links(self, code: str, other: str) -> str:
        inputs = self.both_sides(code, other) | {"alignment": self.alignment(code, other)}
        return self.steps.intermediate("link_units", f"{code}-{other}", inputs, flip=code > other)

    def joined(self, direction: Direction, pivot: str) -> Leg:
        units, other_units = (self.units(code, pivot) for code in direction)
        inputs = {
            "bitexts": [self.bitext(code, pivot) for code in direction],
            "units": [units, other_units],
            "direct": [self.bitext(*direction)] if self.sources(*direction) else [],
        }
        links = self.steps.intermediate(
            "join_segments", str(direction), inputs, pivot=pivot, alignment=self.study.alignment
        )
        return Leg(units=units, other_units=other_units, links=links)

    def side(self, code: str, other: str) -> Text:
        return Text(
            segments=self.bitext(code, other),
            tagged=self.tagged(code, other),
            units=self.units(code, other),
        )

    def partners(self, code: str) -> list[str]:
        """The languages with which it has a corpus."""
        named = {s.message_language for s in self.study.corpora if s.package}
        named = named.union(*(languages_of(source) for source in self.study.corpora))
        return sorted(other for other in named - {code} if self.sources(code, other))

    def vocabulary(self, code: str, units: Sequence[str]) -> str:
        inputs = {"units": sorted(set(units)), "language": language_files(code)}
        folder = self.steps.intermediate("merge_vocabulary", code, inputs, language=code)
        return f"{folder}/vocabulary.parquet"

    def _fetched(self, library: str, name: str) -> str:
        return self.steps.intermediate("fetch_model", library, {}, library=library, name=name)

    def encoded(self, vocabulary: str, encoder: str) -> str:
        label = Path(vocabulary).parent.name.partition("-")[0]
        model = files_below(encoder) or [self._fetched("encoder", encoder)]
        inputs: Inputs = {"vocabulary": vocabulary, "model": model}
        return self.steps.intermediate("encode_entries", label, inputs, encoder=encoder)
