"""Tags one side of a corpus with the back end that the settings name."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.corpus.download import unpack_package
from pivotlex.corpus.filters import with_gaps
from pivotlex.formats.conllu import Token as Word
from pivotlex.formats.text import GAP
from pivotlex.progress import progress
from pivotlex.settings.languages import Backend, language
from pivotlex.settings.stages import Tagging
from pivotlex.shards import IN_PLACE, Shard, Shards
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.sample import split_and_sample
from pivotlex.tagging.student import tag_as_student
from pivotlex.tagging.text import BATCH_LINES, TaggedText, Tagger, Token
from pivotlex.tagging.treebank import treebank_tokens


def tag_segments(path: Path, code: str, settings: Tagging, shards: Shards = IN_PLACE) -> TaggedText:
    """Tags one language of a bitext. Lines that came with analyses keep them."""
    column, gaps = f"tokens_{code}", f"gaps_{code}"
    segments = pq.ParquetFile(path).read([code, gaps])
    if gaps in segments.column_names:
        # A gap parts the words around it; a label with one at its edge is still a label.
        segments = segments.set_column(1, gaps, pc.utf8_trim(segments[gaps], f"{GAP} "))
    lines = with_gaps(segments, code)
    if column not in pq.read_schema(path).names:
        return tag_lines(lines, code, settings, shards)
    words = pq.read_table(path, columns=[column])[column]
    is_bare = words.is_null().to_numpy()
    texts = lines.filter(~is_bare).to_pylist()
    given = (
        treebank_tokens(line, [Word(**word) for word in line_words.as_py()], code)
        for line, line_words in zip(texts, words.drop_null(), strict=True)
    )
    tagged = tag_lines(lines.filter(is_bare), code, settings, shards)
    return TaggedText.collect(texts, given).interleave(tagged, is_bare)


def tag_lines(
    lines: pa.Array, code: str, settings: Tagging, shards: Shards = IN_PLACE
) -> TaggedText:
    """Lines are single-spaced NFC text, as cleaning leaves them."""
    backend, label = settings.backend_for(code), f"Tagging {code}"
    if backend == "plain":
        from pivotlex.tagging.plain import tag_plainly

        return tag_plainly(Pieces.split(lines, language(code), shards), code)

    def tagger(texts: Iterable[str]) -> Iterator[list[Token]]:
        """Most of a scattered step's jobs never get here, and so load no model."""
        return load_tagger(backend, code, settings.stanza_models)(texts)

    if settings.has_student(code):
        pieces, sample = split_and_sample(lines, language(code), settings.sample_tokens, shards)
        if len(pieces.tokens) > settings.sample_tokens:
            return tag_as_student(pieces, sample, tagger, label, shards)

    def tag_shard(shard: Shard) -> TaggedText:
        texts = lines[shard.of(len(lines), BATCH_LINES)].to_pylist()
        tagged = progress(tagger(texts), label, len(texts)) if texts else ()
        return TaggedText.collect(texts, tagged)

    return TaggedText.in_shards(shards, tag_shard)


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
