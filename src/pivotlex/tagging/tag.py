"""Tags one side of a corpus with the back end that the settings name."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from pivotlex.corpus.download import unpack_package
from pivotlex.formats.conllu import Token as Word
from pivotlex.progress import progress
from pivotlex.settings.languages import Backend, language
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.student import tag_as_student
from pivotlex.tagging.text import TaggedText, Tagger
from pivotlex.tagging.treebank import treebank_tokens

_NEURAL = ("spacy", "stanza")


def tag_segments(path: Path, code: str, settings: Tagging) -> TaggedText:
    """Tags one language of a bitext. Lines that came with analyses keep them."""
    column = f"tokens_{code}"
    lines = pq.read_table(path, columns=[code])[code].combine_chunks()
    if column not in pq.read_schema(path).names:
        return tag_lines(lines, code, settings)
    words = pq.read_table(path, columns=[column])[column]
    is_bare = words.is_null().to_numpy()
    texts = lines.filter(~is_bare).to_pylist()
    given = (
        treebank_tokens(line, [Word(**word) for word in line_words.as_py()], code)
        for line, line_words in zip(texts, words.drop_null(), strict=True)
    )
    tagged = tag_lines(lines.filter(is_bare), code, settings)
    return TaggedText.collect(texts, given).interleave(tagged, is_bare)


def tag_lines(lines: pa.Array, code: str, settings: Tagging) -> TaggedText:
    """Lines are single-spaced NFC text, as cleaning leaves them."""
    if len(lines) == 0:
        return TaggedText.collect([], [])
    backend, label = settings.backend_for(code), f"Tagging {code}"
    if backend == "plain":
        from pivotlex.tagging.plain import tag_plainly

        return tag_plainly(Pieces.split(lines, language(code)), code)
    tagger = load_tagger(backend, code, settings.stanza_models)
    if settings.student and backend in _NEURAL and language(code).spaced:
        pieces = Pieces.split(lines, language(code))
        if len(pieces.tokens) > settings.sample_tokens:
            return tag_as_student(pieces, tagger, settings.sample_tokens, label)
    texts = lines.to_pylist()
    return TaggedText.collect(texts, progress(tagger(texts), label, len(texts)))


def load_tagger(backend: Backend, code: str, stanza_models: str | None) -> Tagger:
    """Imports only the back end in use: each takes seconds."""
    if backend == "kiwi":
        from pivotlex.tagging.kiwi_backend import kiwi_tagger

        return kiwi_tagger()
    if backend == "jieba":
        from pivotlex.tagging.jieba_backend import tag_chinese

        return tag_chinese
    if backend == "spacy" and (model := language(code).spacy_model):
        from pivotlex.tagging.spacy_backend import spacy_tagger

        return spacy_tagger(language(code), unpack_package(model))
    from pivotlex.tagging.stanza_backend import stanza_tagger

    return stanza_tagger(code, stanza_models)
