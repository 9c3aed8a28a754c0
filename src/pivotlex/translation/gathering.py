"""Gathers a batch's options from the table, and shows them to each language model."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array
from pivotlex.settings.translation import SystemParts
from pivotlex.translation.automaton import build_automaton, score_alone
from pivotlex.translation.batch import Batch
from pivotlex.translation.hashing import hash_windows
from pivotlex.translation.ngrams import SPECIAL, UNKNOWN, LanguageModel
from pivotlex.translation.options import Options
from pivotlex.translation.table import Table
from pivotlex.translation.text import Text, bounds, padded, ranges
from pivotlex.translation.tokens import TERM_START, bare, is_markup, unmarked, word_of
from pivotlex.translation.word_classes import word_class

_COPY_ORIENTATIONS = np.log([0.7, 0.1, 0.2] * 2)


class Gathered(NamedTuple):
    batch: Batch
    options: Options
    vocabulary: list[str]
    """Of the options' targets."""


class _View(NamedTuple):
    """How one language model sees words."""

    numbers: dict[str, int]
    classes: dict[str, str] | None

    def symbol(self, word: str) -> int:
        if not word:
            return -1
        name = word if self.classes is None else word_class(word, self.classes)
        # A model from elsewhere knows no joiners.
        return self.numbers.get(name) or self.numbers.get(bare(name), UNKNOWN)


class Models:
    """A system's table and language models."""

    def __init__(self, parts: SystemParts) -> None:
        self._code, target = parts.direction
        corpus = Path(parts.corpus)
        self.known = {w: n for n, w in enumerate(Text.load(corpus, self._code).vocabulary)}
        self._names = set(json.loads((corpus / f"{self._code}.names.json").read_bytes()))
        self._target, self._table = Text.load(corpus, target), Table.load(Path(parts.table))
        self._longest, self._has_tuples = parts.max_words, parts.model == "tuples"
        models = [LanguageModel.load(Path(folder)) for folder in parts.language_models]
        self.automaton = build_automaton([model.ngrams for model in models])
        # The model over tuples comes last, and the table has its words.
        self._views = [
            _View({word: n for n, word in enumerate(model.vocabulary)}, model.classes)
            for model in models[: len(models) - self._has_tuples]
        ]

    def gather(self, lines: Sequence[str]) -> Gathered:
        """The table's rows come first, and then one row for each token that is copied."""
        batch, table = Batch.read(lines, self._code, self._names, self.known), self._table
        groups, listed, copied = self._groups(batch)
        sizes = table.offsets[listed + 1] - table.offsets[listed]
        rows = ranges(table.offsets[listed], sizes)

        def with_copies(values: Array, fill: int | Array) -> Array:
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
        options = Options(
            batch.words.offsets,
            groups,
            batch.cleared(),
            bounds(with_copies(sizes, 1)),
            np.column_stack(features),
            with_copies(table.reordering[rows], _COPY_ORIENTATIONS * (not self._has_tuples)),
            targets,
            symbols,
            score_alone(self.automaton, symbols),
        )
        return Gathered(batch, options, vocabulary)

    def _groups(self, batch: Batch) -> tuple[Array, Array, Array]:
        """Each span's group, and the table's sources and the copied tokens that the groups are."""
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
        seen = [*map(_as_seen, vocabulary), ""]
        symbols = [
            np.array(list(map(view.symbol, seen)), np.int32)[targets] for view in self._views
        ]
        if self._has_tuples:
            symbols.append(np.full_like(symbols[0], -1))
            symbols[-1][:, 0] = np.where(tuples >= 0, tuples + len(SPECIAL), UNKNOWN)
        return np.stack(symbols, axis=1)


def _renumbered(numbers: Array) -> tuple[Array, Array]:
    """The distinct numbers, and each one's place among them; -1 stays."""
    used = np.unique(numbers[numbers >= 0])
    return used, np.where(numbers >= 0, np.searchsorted(used, numbers), -1)


def _as_seen(token: str) -> str:
    """A language model sees nothing of markup, and of a glossary's term the first word."""
    if is_markup(token):
        return ""
    return unmarked(bare(token)).partition(" ")[0] if TERM_START in token else word_of(token)
