"""Plans the training of translation systems. Both strategies and directions share the steps."""

from dataclasses import dataclass

from pivotlex.errors import InputError
from pivotlex.settings.codes import Direction
from pivotlex.settings.languages import language_files
from pivotlex.settings.translation import Strategy, SystemParts
from pivotlex.workflow.preparation import plan_files
from pivotlex.workflow.translation_corpora import Corpora


@dataclass
class Systems:
    """Methods register a step, with those before it, and return its folder or the whole system."""

    corpora: Corpora

    def __post_init__(self) -> None:
        self.steps, self.settings = self.corpora.steps, self.corpora.settings
        self.direction = self.corpora.direction
        self.trained_models: set[str] = set()

    def strategies(self) -> list[Strategy]:
        default: Strategy = "pseudo-corpus" if self.corpora.pivot else "direct"
        return list(dict.fromkeys(self.settings.strategies)) or [default]

    def chain(self, strategy: Strategy) -> list[SystemParts]:
        """The systems that a text passes through."""
        source, target = self.direction
        if strategy == "direct":
            if not self.corpora.has_direct():
                raise InputError(f"the strategy `direct` needs a corpus of {source} and {target}")
            return [self._leg(source, target)]
        if strategy == "cascade":
            return [self._leg(source, self._pivot), self._leg(self._pivot, target)]
        # Without real text to tune on, a real target gets a synthetic source.
        tuning = self.corpora.tuning(source, target) or self._translated(
            str(self.corpora.tuning(self._pivot, target)), target, source, 0, 1
        )
        return [self._system(self.direction, self.pseudo_corpus(), tuning, is_real=False)]

    def pseudo_corpus(self) -> str:
        source, target = self.direction
        own, pair = self.settings.pseudo_corpus, sorted(self.direction)
        kept = {"source-pivot": [source], "pivot-target": [target], "both": pair}[own.translate]
        parts = [
            self._translated(self.corpora.training(real, self._pivot), real, made, n, own.shards)
            for real, made in (pair, pair[::-1])
            for n in range(own.shards)
            if real in kept
        ]
        parts += [self.corpora.training(*pair)] if self.corpora.has_direct() else []
        return self.steps.intermediate(
            "join_pseudo_corpus", "-".join(pair), {"parts": parts}, languages=pair
        )

    @property
    def _pivot(self) -> str:
        if not self.corpora.pivot:
            raise InputError("`cascade` and `pseudo-corpus` need a pivot: name one with --via")
        return self.corpora.pivot

    def _translated(self, pairs: str, real: str, made: str, shard: int, shards: int) -> str:
        system = self._leg(self._pivot, made)
        search = system.search.model_copy(update={"beam": self.settings.pseudo_corpus.beam})
        return self.steps.intermediate(
            "translate_pivot",
            f"{system.direction}.{shard + 1}of{shards}",
            {"pairs": pairs, "system": system.paths()},
            system=system.model_copy(update={"search": search}),
            other=real,
            shard=shard,
            shards=shards,
        )

    def _leg(self, source: str, target: str) -> SystemParts:
        pairs, tuning = self.corpora.training(source, target), self.corpora.tuning(source, target)
        return self._system(Direction(source, target), pairs, str(tuning), is_real=True)

    def _system(self, direction: Direction, pairs: str, tuning: str, is_real: bool) -> SystemParts:
        settings, orders, target = self.settings, self.settings.language_models, direction.target
        pair, has_tuples = sorted(direction), direction in settings.tuple_legs
        corpus, model = self._tokenised(pairs, pair), "tuples" if has_tuples else "phrases"
        table = self.steps.intermediate(
            "extract_units",
            f"{direction}.{model}",
            {"corpus": corpus, "links": self._aligned(corpus, pair)},
            direction=direction,
            model=model,
            units=settings.units,
        )
        # Every real corpus that has the target language gives a model, the system's own first.
        real = sorted((p for p in self.corpora.pairs() if target in p), key=pair.__ne__)
        texts = [("-".join(p), self._tokenised(self.corpora.training(*p), p)) for p in real]
        texts += [] if is_real else [("pseudo", corpus)]
        models = [self._model(*text, target, "words", orders.word_order) for text in texts]
        if orders.classes != "none":
            models.append(self._model(*texts[0], target, orders.classes, orders.class_order))
        models += self._imported_models(target)
        if has_tuples:
            models.append(self._model(str(direction), table, "tuples", "words", orders.tuple_order))
        parts = SystemParts(
            direction=direction,
            model="tuples" if has_tuples else "phrases",
            corpus=corpus,
            table=table,
            language_models=models,
            max_words=settings.units.max_words,
            search=settings.search.model_copy(update={"distortion_limit": 0} if has_tuples else {}),
        )
        weights = self.steps.intermediate(
            "tune_weights",
            str(direction),
            {"pairs": tuning, "system": parts.paths()},
            system=parts,
            tuning=settings.tuning,
        )
        return parts.model_copy(update={"weights": weights})

    def _tokenised(self, pairs: str, pair: list[str]) -> str:
        return self.steps.intermediate(
            "tokenise_corpus",
            "-".join(pair),
            {"pairs": pairs, "languages": [file for code in pair for file in language_files(code)]},
            languages=pair,
            max_words=self.settings.max_sentence_words,
        )

    def _aligned(self, corpus: str, pair: list[str]) -> str:
        on = self.settings.align_on
        return self.steps.intermediate(
            "align_tokens",
            "-".join(pair),
            {"corpus": corpus, "tagged": [self.corpora.tagged(c) for c in pair if on == "lemmas"]},
            languages=pair,
            on=on,
            alignment=self.settings.alignment,
        )

    def _model(self, label: str, folder: str, text: str, over: str, order: int) -> str:
        tagged = [self.corpora.tagged(text)] if over == "parts-of-speech" else []
        model = self.steps.intermediate(
            "estimate_language_model",
            f"{label}.{text}.{over}",
            {"corpus": folder, "tagged": tagged},
            text=text,
            over=over,
            order=order,
        )
        self.trained_models.add(model)
        return model

    def _imported_models(self, code: str) -> list[str]:
        return [
            self.steps.intermediate(
                "read_arpa", source.label, {"files": plan_files(self.steps, source)}, source=source
            )
            for source in self.settings.language_models.arpa
            if source.language == code
        ]
