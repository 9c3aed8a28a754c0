"""A translation system for one direction: its models and their log-linear weights."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from pivotlex.compiled import blocks, ordered_map
from pivotlex.progress import progress
from pivotlex.settings.translation import SystemParts
from pivotlex.translation.decoding.models import SystemModels
from pivotlex.translation.decoding.n_best import decode
from pivotlex.translation.decoding.options import OPTION_FEATURES, ORDER_FEATURES
from pivotlex.translation.text.tokenised import write_json
from pivotlex.translation.text.tokens import detokenise

_WEIGHTS = "weights.json"
_BATCH_LINES = 1000
_INITIAL_LANGUAGE_MODEL_WEIGHT = 2.0  # shared equally among the models

Candidates = list[tuple[str, float]]


class System:
    def __init__(self, parts: SystemParts) -> None:
        self.direction, self.search = parts.direction, parts.search
        self.corpus, self.models = Path(parts.corpus), SystemModels(parts)
        if parts.weights:
            named = json.loads(Path(parts.weights, _WEIGHTS).read_bytes())
        else:
            folders = parts.language_models
            share = _INITIAL_LANGUAGE_MODEL_WEIGHT / len(folders)
            named = [*OPTION_FEATURES.items(), *ORDER_FEATURES.items()]
            named += [(Path(folder).name.rpartition("-")[0], share) for folder in folders]
        self.feature_names = [name for name, _ in named]
        self.weights = np.array([weight for _, weight in named])

    def save_weights(self, folder: Path) -> None:
        named = zip(self.feature_names, self.weights.tolist(), strict=True)
        write_json(list(named), folder / _WEIGHTS)

    def translate(self, lines: Sequence[str], n_best: int, threads: int) -> Iterator[Candidates]:
        """Each line's best translations, with their scores."""

        def translate_block(block: slice) -> list[Candidates]:
            batch, options, vocabulary = self.models.gather(lines[block])
            found = decode(options, self.models.automaton, self.weights, self.search, n_best)
            texts = batch.write(found, options.targets, vocabulary).lines()
            candidates: list[Candidates] = [[] for _ in lines[block]]
            for line, tokens, score in zip(found.lines, texts, found.scores.tolist(), strict=True):
                # If the tuples delete every word, the source is kept.
                text = detokenise(tokens, self.direction.target) or lines[block.start + line]
                candidates[line].append((text, score))
            return candidates

        parts = blocks(len(lines), _BATCH_LINES)
        done = ordered_map(translate_block, parts, threads)
        for block in progress(done, f"Translating into {self.direction.target}", len(parts)):
            yield from block
