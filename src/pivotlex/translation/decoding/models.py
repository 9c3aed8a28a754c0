"""Looks up a batch's translation options in the phrase table, and scores their target words."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array
from pivotlex.hashing import hash_windows
from pivotlex.settings.translation import SystemParts
from pivotlex.translation.decoding.batch import Batch
from pivotlex.translation.decoding.options import TranslationOptions
from pivotlex.translation.language_models.automaton import build_automaton, score_in_isolation
from pivotlex.translation.language_models.ngrams import SPECIAL, UNKNOWN, LanguageModel
from pivotlex.translation.language_models.word_classes import word_class
from pivotlex.translation.phrases.table import PhraseTable
from pivotlex.translation.text.tokenised import TokenisedText, offsets_of, padded, ranges
from pivotlex.translation.text.tokens import (
    TERM_START,
    is_markup,
    model_form,
    strip_joiners,
    strip_term_marks,
)

_COPY_ORIENTATIONS = np.log([0.7, 0.1, 0.2] * 2)


class _Vocabulary(NamedTuple):
    """Maps words to the ids of one language model."""

    numbers: dict[str, int]
    classes: dict[str, str] | None

    def symbol(self, word: str) -> int:
        if not word:
            return -1
        name = word if self.classes is None else word_class(word, self.classes)
        # An imported ARPA model has words without joiners.
        return self.numbers.get(name) or self.numbers.get(strip_joiners(name), UNKNOWN)


class SystemModels:
    """A system's phrase table and language models."""

    def __init__(self, parts: SystemParts) -> None:
        self._code, target = parts.direction
        corpus = Path(parts.corpus)
        self.known = {w: n for n, w in enumerate(TokenisedText.load(corpus, self._code).vocabulary)}
        self._names = set(json.loads((corpus / f"{self._code}.names.json").read_bytes()))
        self._target = TokenisedText.load(corpus, target)
        self._table = PhraseTable.load(Path(parts.table))
        self._longest, self._has_tuples = parts.max_words, parts.model == "tuples"
        models = [LanguageModel.load(Path(folder)) for folder in parts.language_models]
        self.automaton = build_automaton([model.ngrams for model in models])
        # The model over tuples comes last. Its ids are stored in the phrase table.
        self._vocabularies = [
            _Vocabulary({word: n for n, word in enumerate(model.vocabulary)}, model.classes)
            for model in models[: len(models) - self._has_tuples]
        ]

    def gather(self, lines: Sequence[str]) -> tuple[Batch, TranslationOptions, list[str]]:
        """The lines, their options, and the words that the options' `targets` refer to."""
        batch, table = Batch.read(lines, self._code, self._names, self.known), self._table
        groups, listed, copied = self._groups(batch)
        sizes = table.offsets[listed + 1] - table.offsets[listed]
        rows = ranges(table.offsets[listed], sizes)

        def with_copies(values: Array, fill: int | Array) -> Array:
            """After the table's rows comes one row for each token that is copied."""
            return np.concatenate([values, np.full((len(copied), *values.shape[1:]), fill)])

        targets = padded(self._target.words, table.target_starts[rows], table.target_sizes[rows])
        words, targets = _renumbered(with_copies(targets, -1))
        targets[len(rows) :, 0] = len(words) + np.arange(len(copied))
        vocabulary = [self._target.vocabulary[word] for word in words]
        vocabulary += [batch.tokens.vocabulary[token] for token in copied]
        symbols = self._symbols(vocabulary, targets, with_copies(table.tuples[rows], -1))
        features = [
            with_copies(table.features[rows], 0),
            np.ones(len(targets)),
            (targets >= 0).sum(axis=1),
            np.arange(len(targets)) >= len(rows),
            (symbols[:, 0] == UNKNOWN).sum(axis=1),
        ]
        options = TranslationOptions(
            batch.words.offsets,
            groups,
            batch.walls(),
            offsets_of(with_copies(sizes, 1)),
            np.column_stack(features),
            with_copies(table.reordering[rows], _COPY_ORIENTATIONS * (not self._has_tuples)),
            targets,
            symbols,
            score_in_isolation(self.automaton, symbols),
        )
        return batch, options, vocabulary

    def _groups(self, batch: Batch) -> tuple[Array, Array, Array]:
        """Each span's group; then the groups' source phrases, and the tokens to be copied."""
        known = np.array([self.known.get(word, -1) for word in batch.words.vocabulary], np.int32)
        words, count = known[batch.words.words], len(self._table.sources)
        sources = np.full((len(words), self._longest), -1)
        for size in range(1, self._longest + 1):
            starts, hashes = hash_windows(words, batch.words.offsets, size)
            sources[starts, size - 1] = self._table.find(hashes)
        # A token that has no translation of its own may be copied.
        is_copied = sources[:, 0] < 0
        sources[is_copied, 0] = count + batch.tokens.words[is_copied]
        used, groups = _renumbered(sources)
        return groups, used[used < count], used[used >= count] - count

    def _symbols(self, vocabulary: list[str], targets: Array, tuples: Array) -> Array:
        seen = [*map(_scored_word, vocabulary), ""]
        symbols = [
            np.array(list(map(own.symbol, seen)), np.int32)[targets] for own in self._vocabularies
        ]
        if self._has_tuples:
            symbols.append(np.full_like(symbols[0], -1))
            symbols[-1][:, 0] = np.where(tuples >= 0, tuples + len(SPECIAL), UNKNOWN)
        return np.stack(symbols, axis=1)


def _renumbered(numbers: Array) -> tuple[Array, Array]:
    """The distinct numbers, and each one's place among them; -1 stays."""
    used = np.unique(numbers[numbers >= 0])
    return used, np.where(numbers >= 0, np.searchsorted(used, numbers), -1)


def _scored_word(token: str) -> str:
    """Language models skip markup, and score only the first word of a glossary term."""
    if is_markup(token):
        return ""
    if TERM_START in token:
        return strip_term_marks(strip_joiners(token)).partition(" ")[0]
    return model_form(token)
