"""From pairs of segments to the tokenised and aligned corpus that the models learn from."""

from pathlib import Path

import numpy as np
import pyarrow as pa

from pivotlex.alignment.aligner import align
from pivotlex.alignment.symmetrisation import symmetrise
from pivotlex.errors import InputError
from pivotlex.settings.stages import Alignment
from pivotlex.terms.words import Sentences
from pivotlex.translation.language_models.word_classes import commonest_analyses, stem
from pivotlex.translation.text.casing import find_names, truecased
from pivotlex.translation.text.pairs import SYNTHETIC
from pivotlex.translation.text.tokenised import TokenisedText, write_json
from pivotlex.translation.text.tokens import model_form, strip_joiners, tokeniser


def tokenise_corpus(pairs: pa.Table, languages: list[str], max_words: int, folder: Path) -> None:
    """Writes each side's tokens, its proper names, and which of its lines are not synthetic."""
    texts = [TokenisedText.of(map(tokeniser(code), pairs[code].to_pylist())) for code in languages]
    sizes = np.array([np.diff(text.offsets) for text in texts])
    fits = (sizes.min(axis=0) > 0) & (sizes.max(axis=0) <= max_words)
    if not fits.any():
        raise InputError(
            f"no {'-'.join(languages)} pair has at most {max_words} words a side: give one "
            "sentence a line, or raise `translation.max_sentence_words`"
        )
    for code, text in zip(languages, texts, strict=True):
        words = text.select_lines(fits).mapped(model_form)
        names = find_names(words)
        truecased(words, names).save(folder, code)
        write_json(sorted(names), folder / f"{code}.names.json")
        is_human = np.ones(len(pairs), bool)
        if SYNTHETIC in pairs.column_names:
            is_human = pairs[SYNTHETIC].to_numpy() != code
        np.save(folder / f"{code}.human.npy", is_human[fits])


def align_corpus(
    corpus: Path,
    languages: list[str],
    tagged: dict[str, Path],
    on_words: bool,
    settings: Alignment,
    threads: int,
    folder: Path,
) -> None:
    """Writes the token positions of every link. Tagged text, if any, is aligned on lemmas."""

    def normalised(code: str) -> Sentences:
        text = TokenisedText.load(corpus, code)
        lemmas = commonest_analyses(text.vocabulary, tagged[code], "lemma") if tagged else {}
        text = text.mapped(
            lambda w: strip_joiners(w).lower() if on_words else lemmas.get(w) or stem(w)
        )
        return Sentences(text.words, text.offsets)

    left, right = map(normalised, languages)
    ends = symmetrise(align(left, right, settings, threads))
    for code, positions in zip(languages, ends, strict=True):
        np.save(folder / f"{code}.npy", positions)
