"""One system: a table, its language models and the weights that join them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.progress import progress
from pivotlex.settings.translation import SystemParts
from pivotlex.translation.automaton import build_automaton, score_alone
from pivotlex.translation.batch import Batch
from pivotlex.translation.decoding import decode
from pivotlex.translation.hashing import hash_windows
from pivotlex.translation.ngrams import SPECIAL, UNKNOWN, LanguageModel
from pivotlex.translation.options import OPTION_FEATURES, ORDER_FEATURES, Options
from pivotlex.translation.table import FEATURES, Table
from pivotlex.translation.text import Text, bounds, padded, ranges, write_json
from pivotlex.translation.tokens import (
    LITERAL,
    TERM_START,
    bare,
    detokenise,
    is_markup,
    unmarked,
    word_of,
)
from pivotlex.translation.word_classes import word_class

WEIGHTS = "weights.json"
_BATCH_LINES = 1000
_FIRST_WEIGHTS = (0.5, 0.5, 0.2, 0.2, -0.3, 0.3, 0.0, 1.4, -1.0, -0.5, -0.2, *[0.3] * 6)
_FIRST_MODEL_WEIGHT = 2.0  # shared among the language models

Candidates = list[tuple[str, float]]


class System:
    def __init__(self, parts: SystemParts) -> None:
        self.direction = source, target = parts.direction
        self.search = parts.search
        corpus = Path(parts.corpus)
        self.known = {w: n for n, w in enumerate(Text.load(corpus, source).vocabulary)}
        self._names = set(json.loads((corpus / f"{source}.names.json").read_bytes()))
        self._target, self._table = Text.load(corpus, target), Table.load(Path(parts.table))
        self._longest = parts.max_words
        models = [LanguageModel.load(Path(folder)) for folder in parts.language_models]
        self.automaton = build_automaton([model.ngrams for model in models])
        # The model over tuples comes last, and the table has its words.
        self._has_tuples = parts.model == "tuples"
        self._views = [
            ({word: n for n, word in enumerate(model.vocabulary)}, model.classes)
            for model in models[: len(models) - self._has_tuples]
        ]
        labels = [Path(folder).name.rpartition("-")[0] for folder in parts.language_models]
        self.feature_names = [*OPTION_FEATURES, *ORDER_FEATURES, *labels]
        self.weights = np.array(
            [*_FIRST_WEIGHTS, *[_FIRST_MODEL_WEIGHT / len(models)] * len(models)]
        )
        if parts.weights:
            named = json.loads(Path(parts.weights, WEIGHTS).read_bytes())
            self.weights = np.array([weight for _, weight in named])

    def save_weights(self, folder: Path) -> None:
        named = zip(self.feature_names, self.weights.tolist(), strict=True)
        write_json(list(named), folder / WEIGHTS)

    def translate(self, lines: Sequence[str], n_best: int, threads: int) -> Iterator[Candidates]:
        """Each tidy line's best translations, with their scores."""

        def translate_block(block: slice) -> list[Candidates]:
            batch, options, vocabulary = self.prepare(lines[block])
            found = decode(options, self.automaton, self.weights, self.search, n_best)
            texts = batch.write(found, options.targets, vocabulary).lines()
            candidates: list[Candidates] = [[] for _ in lines[block]]
            for line, tokens, score in zip(found.lines, texts, found.scores.tolist(), strict=True):
                # Tuples may leave out every word, which is never a translation.
                text = detokenise(tokens, self.direction.target) or lines[block.start + line]
                candidates[line].append((text, score))
            return candidates

        parts = blocks(len(lines), _BATCH_LINES)
        done = ordered_map(translate_block, parts, threads)
        for block in progress(done, f"Translating into {self.direction.target}", len(parts)):
            yield from block

    def prepare(self, lines: Sequence[str]) -> tuple[Batch, Options, list[str]]:
        """Also returns the vocabulary of the options' targets."""
        batch, table = (
            Batch.read(lines, self.direction.source, self._names, self.known),
            self._table,
        )
        numbers = np.array([self.known.get(word, -1) for word in batch.words.vocabulary], np.int32)
        sources = np.full((len(batch.words.words), self._longest), -1)
        for size in range(1, self._longest + 1):
            starts, hashes = hash_windows(numbers[batch.words.words], batch.words.offsets, size)
            sources[starts, size - 1] = table.find(hashes)
        # A token that has no translation of its own may be copied.
        is_copied = sources[:, 0] < 0
        sources[is_copied, 0] = len(table.sources) + batch.tokens.words[is_copied]
        used = np.unique(sources[sources >= 0])
        groups = np.where(sources >= 0, np.searchsorted(used, sources), -1)
        listed, copied = np.split(used, [np.searchsorted(used, len(table.sources))])
        sizes = table.offsets[listed + 1] - table.offsets[listed]
        rows = ranges(table.offsets[listed], sizes)

        def with_copies(values: Array, fill: int) -> Array:
            return np.concatenate([values, np.full((len(copied), *values.shape[1:]), fill)])

        targets = padded(self._target.words, table.target_starts[rows], table.target_sizes[rows])
        words = np.unique(targets[targets >= 0])
        targets = with_copies(np.where(targets >= 0, np.searchsorted(words, targets), -1), -1)
        targets[len(rows) :, 0] = len(words) + np.arange(len(copied))
        vocabulary = [self._target.vocabulary[word] for word in words]
        vocabulary += [batch.tokens.vocabulary[token] for token in copied - len(table.sources)]

        seen = [_as_seen(token) for token in vocabulary]
        symbols = [
            np.array([*_symbols(seen, *view), -1], np.int32)[targets] for view in self._views
        ]
        if self._has_tuples:
            tuples = with_copies(table.tuples[rows], -1)
            symbols.append(np.full_like(symbols[0], -1))
            symbols[-1][:, 0] = np.where(tuples >= 0, tuples + len(SPECIAL), UNKNOWN)
        stacked = np.stack(symbols, axis=1)

        features = np.ones((len(targets), len(OPTION_FEATURES)))
        features[:, : len(FEATURES)] = with_copies(table.features[rows], 0)
        features[:, -3] = (targets >= 0).sum(axis=1)
        features[:, -2] = np.arange(len(targets)) >= len(rows)
        features[:, -1] = (symbols[0] == UNKNOWN).sum(axis=1)
        reordering = with_copies(table.reordering[rows], 0).astype(float)
        reordering[len(rows) :] = 0 if self._has_tuples else np.log([0.7, 0.1, 0.2] * 2)
        options = Options(
            batch.words.offsets,
            groups,
            batch.cleared(),
            bounds(with_copies(sizes, 1)),
            features,
            reordering,
            targets,
            stacked,
            score_alone(self.automaton, stacked),
        )
        return batch, options, vocabulary


def _as_seen(token: str) -> str:
    """A language model sees nothing of markup, and of a glossary's term the first word."""
    if is_markup(token):
        return ""
    if TERM_START in token:
        return unmarked(bare(token)).partition(" ")[0]
    return token if token == LITERAL else word_of(token)


def _symbols(
    words: list[str], numbers: dict[str, int], classes: dict[str, str] | None
) -> list[int]:
    """A model from elsewhere knows no joiners."""
    names = words if classes is None else [word and word_class(word, classes) for word in words]
    return [numbers.get(name) or numbers.get(bare(name), UNKNOWN) if name else -1 for name in names]
