"""From pairs of segments to the tokenised and aligned corpus that the models learn from."""

from pathlib import Path

import numpy as np
import pyarrow as pa

from pivotlex.alignment.aligner import align
from pivotlex.alignment.symmetrisation import symmetrise
from pivotlex.errors import InputError
from pivotlex.settings.stages import Alignment
from pivotlex.terms.words import Sentences
from pivotlex.translation.casing import find_names, truecased
from pivotlex.translation.pairs import SYNTHETIC
from pivotlex.translation.text import Text, write_json
from pivotlex.translation.tokens import bare, tokeniser, word_of
from pivotlex.translation.word_classes import commonest_analyses, stem


def tokenise_corpus(pairs: pa.Table, languages: list[str], max_words: int, folder: Path) -> None:
    """Writes each side's words, its names, and which of its lines a person wrote."""
    texts = [Text.of(map(tokeniser(code), pairs[code].to_pylist())) for code in languages]
    sizes = np.array([np.diff(text.offsets) for text in texts])
    fits = ((sizes > 0) & (sizes <= max_words)).all(axis=0)
    if not fits.any():
        raise InputError(
            f"no {'-'.join(languages)} pair has at most {max_words} words a side: give one "
            "sentence a line, or raise `translation.max_sentence_words`"
        )
    for code, text in zip(languages, texts, strict=True):
        words = text.keep(fits).mapped(word_of)
        names = find_names(words)
        truecased(words, names).save(folder, code)
        write_json(sorted(names), folder / f"{code}.names.json")
        is_genuine = np.ones(len(pairs), bool)
        if SYNTHETIC in pairs.column_names:
            is_genuine = pairs[SYNTHETIC].to_numpy() != code
        np.save(folder / f"{code}.genuine.npy", is_genuine[fits])


def align_corpus(
    corpus: Path,
    languages: list[str],
    tagged: dict[str, Path],
    on_words: bool,
    settings: Alignment,
    threads: int,
    folder: Path,
) -> None:
    """Writes each side's end of every link. A language with tagged text is aligned on lemmas."""

    def reduced(code: str) -> Sentences:
        text = Text.load(corpus, code)
        known = commonest_analyses(text.vocabulary, tagged[code], "lemma") if tagged else {}
        text = text.mapped(lambda w: bare(w).lower() if on_words else known.get(w) or stem(w))
        return Sentences(text.words, text.offsets)

    left, right = map(reduced, languages)
    ends = symmetrise(align(left, right, settings, threads))
    for code, positions in zip(languages, ends, strict=True):
        np.save(folder / f"{code}.npy", positions)
