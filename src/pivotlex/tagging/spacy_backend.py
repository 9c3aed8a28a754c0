"""spaCy, without its parser and entity recogniser."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import spacy
from spacy.pipeline import AttributeRuler, Lemmatizer
from spacy.tokens import Doc
from thinc.api import NumpyOps, set_current_ops

from pivotlex.settings.languages import Language
from pivotlex.tagging.pieces import splitter
from pivotlex.tagging.text import Analysis, Tagger, Token, kept_features

_BATCH_LINES = 16
_FIELDS: list[int | str] = ["ORTH", "SENT_START", "TAG", "POS", "MORPH", "LEMMA"]


def spacy_tagger(language: Language, package: Path) -> Tagger:
    """`package` is the unpacked model."""
    set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is the quicker one
    config = next(package.rglob("config.cfg"))
    # Our own splitter keeps hyphenated words whole, as dictionaries do, and loads at once.
    unused = ["parser", "ner", "senter", "tokenizer"]
    if "trainable_lemmatizer" not in config.read_text("utf-8"):
        unused.append("strings")  # They take seconds to load.
    pipeline = spacy.load(config.parent, exclude=unused)
    analyse = _Analyser(pipeline)
    split = cache(splitter(language))

    def document(line: str) -> Doc:
        words, spaces = [], []
        for run in line.replace("’", "'").split():
            pieces = split(run)
            words += pieces
            spaces += [False] * (len(pieces) - 1) + [True]
        return Doc(pipeline.vocab, words=words, spaces=spaces)

    def tag(lines: Iterable[str]) -> Iterator[list[Token]]:
        return map(analyse, pipeline.pipe(map(document, lines), batch_size=_BATCH_LINES))

    return tag


class _Analyser:
    """Runs the lemmatiser and the context-free rules once for each distinct tagged word."""

    def __init__(self, pipeline: spacy.language.Language) -> None:
        self.known: dict[tuple[int, ...], Analysis] = {}
        self.lemmatise: Callable[[Any], list[str]] = lambda word: [word.text]
        # A trained lemmatiser reads the context, and so stays in the pipeline.
        if isinstance(lemmatiser := dict(pipeline.pipeline).get("lemmatizer"), Lemmatizer):
            pipeline.remove_pipe("lemmatizer")
            self.lemmatise = lemmatiser.lemmatize
            # It searches these lists for every new form, which sets make far quicker.
            known_lemmas = lemmatiser.lookups.get_table("lemma_index", {})
            for part_of_speech in list(known_lemmas):
                known_lemmas[part_of_speech] = frozenset(known_lemmas[part_of_speech])
        in_context: Any = pipeline.get_pipe("attribute_ruler")
        self.rules, rules = AttributeRuler(pipeline.vocab), in_context.patterns
        in_context.clear()
        for rule in rules:
            is_alone = all(len(pattern) == 1 for pattern in rule["patterns"])
            if rule["attrs"].keys() & {"POS", "MORPH", "LEMMA"}:
                (self.rules if is_alone else in_context).add(**rule)
        if not in_context.patterns:
            pipeline.remove_pipe("attribute_ruler")

    def __call__(self, tagged: Doc) -> list[Token]:
        fields: Any = tagged.to_array(_FIELDS)
        keys = list(map(tuple, fields.tolist()))
        if new := [index for index, key in enumerate(keys) if key not in self.known]:
            words = Doc(tagged.vocab, [tagged[index].text for index in new])
            for index, word in zip(
                new, self.rules(words.from_array(_FIELDS, fields[new])), strict=True
            ):
                lemma = tagged[index].lemma_ or word.lemma_ or self.lemmatise(word)[0]
                # A verb with a pronoun attached gets both lemmas, the verb's first.
                lemma, features = lemma.split(" ")[0], kept_features(str(word.morph))
                self.known[keys[index]] = Analysis(word.text, lemma, word.pos_, "", features)
        return list(
            zip(tagged.to_array("IDX").tolist(), (self.known[key] for key in keys), strict=True)
        )
