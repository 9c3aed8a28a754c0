"""Plans what a method needs, and says which input is missing."""

from dataclasses import dataclass

from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.layout import Layout, Leg, Text
from pivotlex.settings.methods.base import Method, Need
from pivotlex.settings.methods.pivot import Ranked
from pivotlex.settings.methods.terminology import TermAlignment
from pivotlex.settings.study import Messages
from pivotlex.workflow.preparation import Preparation, plan_files, plan_lists
from pivotlex.workflow.scatter import Rounds

_THROUGH_PIVOTS: set[Need] = {"counts", "links", "direct"}


@dataclass
class Layouts:
    prepared: Preparation
    direction: Direction

    def needs(self, method: Method) -> set[Need]:
        """`ranked` takes the best evidence that the inputs offer."""
        study, direction = self.prepared.study, self.direction
        if "aligned" in method.needs():
            is_given = {source.language for source in study.vectors} & set(direction)
            return method.needs() | ({"embeddings", "seed"} if is_given else {"joint"})
        if not isinstance(method, Ranked):
            return method.needs()
        if self.prepared.pivots(direction) or self.prepared.sources(*direction):
            return method.needs() | ({"dictionaries"} if study.dictionaries else set())
        return {"text", "embeddings", "seed"} if study.texts else method.needs()

    def check(self, name: str, method: Method) -> None:
        prepared, needs = self.prepared, self.needs(method)
        pair, is_direct = " and ".join(self.direction), prepared.sources(*self.direction)
        if needs & _THROUGH_PIVOTS and not prepared.pivots(self.direction):
            if not is_direct:
                raise InputError(
                    f"the corpora do not connect {pair}: {prepared.holdings()}{self.other_way()}"
                )
            if "direct" not in needs:
                raise InputError(f"{name} needs a pivot: name one with --via, or use ranked")
        if "parallel" in needs and not is_direct:
            raise InputError(f"{name} needs a corpus of {pair}: {prepared.holdings()}")
        if "dictionaries" in needs and not prepared.study.dictionaries:
            raise InputError(f"{name} needs dictionaries with a pivot: give two with --dictionary")

    def other_way(self) -> str:
        """For messages about a missing input."""
        has_dictionaries = bool(self.prepared.study.dictionaries)
        return "; or join the dictionaries with --method dictionary-pivot" * has_dictionaries

    def partners(self, code: str, needs: set[Need]) -> list[str]:
        """The languages opposite it in the corpora that give a method its entries."""
        prepared, (other,) = self.prepared, set(self.direction) - {code}
        partners = []
        if needs & {*_THROUGH_PIVOTS, "dictionaries"}:
            partners += prepared.pivots(self.direction)
        if needs & {*_THROUGH_PIVOTS, "parallel"} and prepared.sources(code, other):
            partners.append(other)
        if "text" in needs or ("embeddings" in needs and not self._given_vectors(code)):
            partners += self._text_partners(code)
        return list(dict.fromkeys(partners))

    def with_terms_of(self, method: Method) -> "Layouts":
        """A method may find its terms in a way of its own."""
        study = self.prepared.study
        terms = method.terms(study.terms) if isinstance(method, TermAlignment) else study.terms
        # Sentence pairs vouch for a set phrase, where a pivot would blur it.
        is_direct = self.prepared.sources(*self.direction) and not self.prepared.pivots(
            self.direction
        )
        if isinstance(method, Ranked) and is_direct and terms.set_phrases is None:
            terms = terms.model_copy(update={"set_phrases": True})
        if terms == study.terms:
            return self
        own = Preparation(study.model_copy(update={"terms": terms}), self.prepared.steps)
        return Layouts(own, self.direction)

    def layout(self, method: Method) -> Layout:
        if (own := self.with_terms_of(method)) is not self:
            return own.layout(method)
        prepared, direction, needs = self.prepared, self.direction, self.needs(method)
        vocabularies = [self._vocabulary(code, needs) for code in direction]
        encoder = method.encoder if isinstance(method, Ranked) and "direct" in needs else None
        return Layout(
            source_vocabulary=vocabularies[0],
            target_vocabulary=vocabularies[1],
            source_legs=self._legs(direction.source, needs),
            target_legs=self._legs(direction.target, needs),
            direct_legs=self._direct_legs(needs),
            encodings=[prepared.encoded(path, encoder) for path in vocabularies if encoder],
            parallel=[
                prepared.side(*pair) for pair in (direction, direction[::-1]) if "parallel" in needs
            ],
            texts=[self._texts(code) for code in direction if "text" in needs],
            termhood=[self.termhood(code, method) for code in direction if "background" in needs],
            embeddings=[self._embedding(code) for code in direction if "embeddings" in needs],
            joint=self._joint_embedding() if "joint" in needs else [],
            dictionaries=[self._dictionary(code) for code in direction if "dictionaries" in needs],
        )

    def ranking_rounds(self, method: Method) -> Rounds:
        """`ranked` shares out its sources, if it works on parallel corpora."""
        needs, source = self.needs(method), self.direction.source
        if not isinstance(method, Ranked) or "text" in needs:
            return {}
        count = self.prepared.shards(source, self.partners(source, needs))
        return {"profiles": 1, "shortlist": count, "scores": count}

    def termhood(self, code: str, method: Method) -> str:
        """That of the method's entries, in the text that they come from."""
        needs, background = self.needs(method), self._background(code)
        if self.prepared.study.background and not any(map(self._background, self.direction)):
            raise InputError(f"the background has no {' or '.join(self.direction)} text")
        texts = [self.prepared.side(code, other) for other in self.partners(code, needs)]
        read = [folder for text in texts for _, folder in text]
        read += [folder for text in background for folder in (text.segments, text.tagged)]
        folder = self.prepared.steps.intermediate(
            "measure_termhood",
            code,
            {"vocabulary": self._vocabulary(code, needs), "prepared": read},
            language=code,
            texts=texts,
            background=background,
            corpus_size=method.corpus_size if isinstance(method, TermAlignment) else "tokens",
        )
        return f"{folder}/termhood.parquet"

    def _background(self, code: str) -> list[Text]:
        study = self.prepared.study
        changes = {"corpora": study.background, "messages": Messages(), "term_lists": []}
        general = Preparation(study.model_copy(update=changes), self.prepared.steps)
        return [general.side(code, other) for other in general.partners(code)]

    def _vocabulary(self, code: str, needs: set[Need]) -> str:
        units = [self.prepared.units(code, other) for other in self.partners(code, needs)]
        if needs == {"dictionaries"}:
            units.append(self._dictionary(code))
        if "embeddings" in needs:
            units += self._given_vectors(code)
        return self.prepared.vocabulary(code, units)

    def _legs(self, code: str, needs: set[Need]) -> list[Leg]:
        prepared = self.prepared
        return [
            Leg(
                **prepared.both_sides(code, pivot),
                pivot=pivot,
                counts=prepared.counts(code, pivot) if "counts" in needs else "",
                links=prepared.links(code, pivot) if "links" in needs else "",
            )
            for pivot in (prepared.pivots(self.direction) if needs & _THROUGH_PIVOTS else ())
        ]

    def _direct_legs(self, needs: set[Need]) -> list[Leg]:
        prepared, direction = self.prepared, self.direction
        pivots = prepared.pivots(direction) if "direct" in needs else ()
        legs = [prepared.joined(direction, pivot) for pivot in pivots]
        if needs & {"direct", "alignment"} and prepared.sources(*direction):
            legs.append(Leg(**prepared.both_sides(*direction), links=prepared.links(*direction)))
        return legs

    def _text_partners(self, code: str) -> list[str]:
        partners = [code] if self.prepared.text_sources(code) else self.prepared.partners(code)
        if not partners:
            raise InputError(f"there is no text in {code}: give some, as in --text news.{code}")
        return partners

    def _texts(self, code: str) -> list[Text]:
        return [self.prepared.side(code, other) for other in self._text_partners(code)]

    def _given_vectors(self, code: str) -> list[str]:
        study, steps = self.prepared.study, self.prepared.steps
        sources = [source for source in study.vectors if source.language == code]
        if len(sources) > 1:
            raise InputError(f"`vectors` has {len(sources)} files for {code}: keep one")
        return [
            steps.intermediate(
                "read_vectors",
                code,
                {"vectors": plan_files(steps, source)},
                source=source,
                max_words=study.embedding.max_words,
            )
            for source in sources
        ]

    def _embedding(self, code: str) -> str:
        if given := self._given_vectors(code):
            return given[0]
        prepared, units = self.prepared, [text.units for text in self._texts(code)]
        return prepared.steps.intermediate(
            "learn_embedding",
            code,
            {"units": units, "vocabulary": prepared.vocabulary(code, units)},
            embedding=prepared.study.embedding,
        )

    def _joint_embedding(self) -> list[str]:
        prepared, pair = self.prepared, sorted(self.direction)
        units = [prepared.units(*pair), prepared.units(*pair[::-1])]
        vocabularies = [prepared.vocabulary(c, [own]) for c, own in zip(pair, units, strict=True)]
        folder = prepared.steps.intermediate(
            "learn_joint_embedding",
            "-".join(pair),
            {"units": units, "vocabularies": vocabularies},
            embedding=prepared.study.joint_embedding,
        )
        return [f"{folder}/{('left', 'right')[pair.index(code)]}" for code in self.direction]

    def _dictionary(self, code: str) -> str:
        study, steps = self.prepared.study, self.prepared.steps
        sources = sorted(study.dictionaries, key=lambda source: source.model_dump_json())
        return steps.intermediate(
            "read_dictionaries",
            code,
            {"word_lists": plan_lists(steps, sources)},
            sources=sources,
            language=code,
            pivots=sorted(study.pivots),
        )
