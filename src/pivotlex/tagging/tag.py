"""Tags one side of a corpus with the back end that the settings name."""

from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.corpus.download import unpack_package
from pivotlex.corpus.filters import with_gaps
from pivotlex.formats.conllu import ConlluWord
from pivotlex.formats.text import GAP
from pivotlex.progress import progress
from pivotlex.settings.languages import Backend, language
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.sample import choose_sample
from pivotlex.tagging.student import tag_as_student
from pivotlex.tagging.text import BATCH_LINES, TaggedText, Tagger
from pivotlex.tagging.treebank import treebank_tokens


def tag_segments(
    path: Path, code: str, settings: Tagging, shard: int = 1, shards: int = 1
) -> TaggedText:
    """Tags one language of a bitext, or a shard of it. Lines that came with analyses keep them."""
    column, gaps = f"tokens_{code}", f"gaps_{code}"
    segments = pq.ParquetFile(path).read([code, gaps])
    if gaps in segments.column_names:
        # A gap (removed markup) separates words. Trimming it lets a short line match a term.
        segments = segments.set_column(1, gaps, pc.utf8_trim(segments[gaps], f"{GAP} "))
    batches = -(-len(segments) // BATCH_LINES)
    own = slice(*(batches * n // shards * BATCH_LINES for n in (shard - 1, shard)))
    lines = with_gaps(segments, code)[own]
    if column not in pq.read_schema(path).names:
        return tag_lines(lines, code, settings)
    words = pq.read_table(path, columns=[column])[column][own]
    is_bare = words.is_null().to_numpy()
    texts = lines.filter(~is_bare).to_pylist()
    annotated = (
        treebank_tokens(line, [ConlluWord(**word) for word in line_words.as_py()], code)
        for line, line_words in zip(texts, words.drop_null(), strict=True)
    )
    tagged = tag_lines(lines.filter(is_bare), code, settings)
    return TaggedText.collect(texts, annotated).interleave(tagged, is_bare)


def tag_lines(lines: pa.Array, code: str, settings: Tagging) -> TaggedText:
    """Lines are single-spaced NFC text, as cleaning leaves them."""
    backend, label = settings.backend_for(code), f"Tagging {code}"
    if backend == "plain":
        from pivotlex.tagging.plain import tag_plainly

        return tag_plainly(Pieces.split(lines, language(code)), code)
    if not len(lines):
        return TaggedText.collect([], [])
    tagger = load_tagger(backend, code, settings.stanza_models)
    if settings.has_student(code):
        pieces = Pieces.split(lines, language(code))
        if len(pieces.tokens) > settings.sample_tokens:
            sample = choose_sample(pieces, settings.sample_tokens)
            return tag_as_student(pieces, sample, tagger, label)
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
