"""spaCy, without its parser and entity recogniser."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import spacy
from spacy.tokens import Doc
from thinc.api import NumpyOps, set_current_ops

from pivotlex.settings.languages import Language
from pivotlex.tagging.pieces import splitter
from pivotlex.tagging.text import Analysis, Tagger, Token

_BATCH_LINES = 16


def spacy_tagger(language: Language, package: Path) -> Tagger:
    """`package` is the unpacked model."""
    set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is the quicker one
    model = next(package.rglob("config.cfg")).parent
    # Our own splitter keeps hyphenated words whole, as dictionaries do, and loads at once.
    pipeline = spacy.load(model, exclude=["parser", "ner", "senter", "tokenizer"])
    # The lemmatiser searches these lists for every new form, which sets make far quicker.
    lookups = pipeline.get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
    known_lemmas = lookups.get_table("lemma_index", {})
    for part_of_speech in list(known_lemmas):
        known_lemmas[part_of_speech] = frozenset(known_lemmas[part_of_speech])
    split = cache(splitter(language))

    def document(line: str) -> Doc:
        words, spaces = [], []
        for run in line.replace("’", "'").split():
            pieces = split(run)
            words += pieces
            spaces += [False] * (len(pieces) - 1) + [True]
        return Doc(pipeline.vocab, words=words, spaces=spaces)

    def tag(lines: Iterable[str]) -> Iterator[list[Token]]:
        for tagged in pipeline.pipe(map(document, lines), batch_size=_BATCH_LINES):
            # A verb with a pronoun attached gets both lemmas, the verb's first.
            yield [
                (word.idx, Analysis(word.text, word.lemma_.split(" ")[0], word.pos_))
                for word in tagged
            ]

    return tag
