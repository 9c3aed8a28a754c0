"""Tags one side of a corpus with the back end that the settings name."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.compiled import Array
from pivotlex.corpus.download import unpack_package
from pivotlex.corpus.filters import with_gaps
from pivotlex.formats.conllu import ConlluWord
from pivotlex.formats.text import GAP
from pivotlex.progress import progress
from pivotlex.settings.languages import Backend, Language, language
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.sample import choose_sample
from pivotlex.tagging.student import tag_as_student
from pivotlex.tagging.text import BATCH_LINES, TaggedText, Tagger
from pivotlex.tagging.treebank import treebank_tokens


@dataclass(frozen=True)
class Segments:
    """One language of a bitext, or a shard of it."""

    bare: pa.Array
    """The lines that need tagging, in the language's standard spelling."""
    is_bare: Array
    annotated: TaggedText
    """The other lines, which came with their analyses."""

    @classmethod
    def read(cls, path: Path, code: str, shard: int = 1, shards: int = 1) -> "Segments":
        column, gaps = f"tokens_{code}", f"gaps_{code}"
        segments = pq.ParquetFile(path).read([code, gaps, column])
        if gaps in segments.column_names:
            # A gap (removed markup) separates words. Trimming it lets a short line match a term.
            segments = segments.set_column(1, gaps, pc.utf8_trim(segments[gaps], f"{GAP} "))
        batches = -(-len(segments) // BATCH_LINES)
        own = slice(*(batches * n // shards * BATCH_LINES for n in (shard - 1, shard)))
        lines = with_gaps(segments, code)[own]
        words = segments[column][own] if column in segments.column_names else pa.nulls(len(lines))
        is_bare = np.asarray(words.is_null(), bool)
        texts = lines.filter(~is_bare).to_pylist()
        annotated = (
            treebank_tokens(line, [ConlluWord(**word) for word in line_words.as_py()], code)
            for line, line_words in zip(texts, words.drop_null(), strict=True)
        )
        bare = _standardised(lines.filter(is_bare), language(code))
        return cls(bare, is_bare, TaggedText.collect(texts, annotated))

    def with_tags(self, tagged: TaggedText) -> TaggedText:
        """All the lines, given the tags of the bare ones."""
        return tagged if self.is_bare.all() else self.annotated.interleave(tagged, self.is_bare)


def _standardised(lines: pa.Array, language: Language) -> pa.Array:
    lines = pa.chunked_array(lines).combine_chunks()
    differs = pc.match_substring_regex(lines, language.spelling.nonstandard)
    changed = map(language.spelling.standardise, lines.filter(differs).to_pylist())
    return pc.replace_with_mask(lines, differs, pa.array(changed, lines.type))


def tag_segments(
    path: Path, code: str, settings: Tagging, shard: int = 1, shards: int = 1, device: str = "cpu"
) -> TaggedText:
    segments = Segments.read(path, code, shard, shards)
    return segments.with_tags(tag_lines(segments.bare, code, settings, device))


def tag_lines(lines: pa.Array, code: str, settings: Tagging, device: str = "cpu") -> TaggedText:
    """Lines are single-spaced NFC text, as cleaning leaves them."""
    backend, data = settings.backend_for(code), language(code)
    if backend == "plain":
        from pivotlex.tagging.plain import tag_plainly

        return tag_plainly(Pieces.split(lines, data), data)
    if not len(lines):
        return TaggedText.collect([], [])
    if backend == "pymorphy":
        from pivotlex.tagging.pymorphy_backend import tag_by_dictionary

        folder = unpack_package(data.dictionary) if data.dictionary else None
        return tag_by_dictionary(Pieces.split(lines, data), code, folder)
    tagger = load_tagger(backend, code, settings.stanza_models, _stanza_model(data, lines), device)
    text = _tag_all(lines, code, tagger, settings)
    # A language with plural endings has its lemmas repaired by those, later.
    if backend == "spacy" and not data.plurals:
        from pivotlex.tagging.lemma_check import with_checked_lemmas

        return with_checked_lemmas(text, data)
    return text


def _stanza_model(language: Language, lines: pa.Array) -> str:
    """The one whose letters the text has most of."""
    if len(language.stanza) < 2:
        return language.stanza_models()[0]
    letters = language.stanza
    return max(
        letters, key=lambda name: pc.sum(pc.count_substring_regex(lines, letters[name])).as_py()
    )


def _tag_all(lines: pa.Array, code: str, tagger: Tagger, settings: Tagging) -> TaggedText:
    label = f"Tagging {code}"
    if settings.has_student(code):
        pieces = Pieces.split(lines, language(code))
        if len(pieces.tokens) > settings.sample_tokens:
            sample = choose_sample(pieces, settings.sample_tokens)
            return tag_as_student(pieces, sample, tagger, label)
    texts = lines.to_pylist()
    return TaggedText.collect(texts, progress(tagger(texts), label, len(texts)))


def load_tagger(
    backend: Backend, code: str, stanza_models: str | None, model: str = "", device: str = "cpu"
) -> Tagger:
    """Imports only the back end in use: each takes seconds."""
    data = language(code)
    if backend == "kiwi":
        from pivotlex.tagging.kiwi_backend import kiwi_tagger

        return kiwi_tagger()
    if backend == "jieba":
        from pivotlex.tagging.jieba_backend import tag_chinese

        return tag_chinese
    if backend == "mecab" and data.dictionary:
        from pivotlex.tagging.mecab_backend import mecab_tagger

        return mecab_tagger(unpack_package(data.dictionary))
    if backend == "spacy" and data.spacy_model:
        from pivotlex.tagging.spacy_backend import spacy_tagger

        return spacy_tagger(data, unpack_package(data.spacy_model))
    from pivotlex.tagging.stanza_backend import stanza_tagger

    return stanza_tagger(code, model or code, stanza_models, device)
