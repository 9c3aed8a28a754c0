"""One system: its models, and the weights that join them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from pivotlex.compiled import blocks, ordered_map
from pivotlex.progress import progress
from pivotlex.settings.translation import SystemParts
from pivotlex.translation.decoding import decode
from pivotlex.translation.gathering import Models
from pivotlex.translation.options import OPTION_FEATURES, ORDER_FEATURES
from pivotlex.translation.text import write_json
from pivotlex.translation.tokens import detokenise

_WEIGHTS = "weights.json"
_BATCH_LINES = 1000
# Where tuning starts. The language models share one weight.
_FIRST_MODEL_WEIGHT, _FIRST_OTHER_WEIGHT = 2.0, 0.3
_FIRST_WEIGHTS = {
    "forward": 0.5,
    "backward": 0.5,
    "lexical forward": 0.2,
    "lexical backward": 0.2,
    "rarity": -0.3,
    "units": 0.0,
    "words": 1.4,
    "copied": -1.0,
    "strange words": -0.5,
    "distance": -0.2,
}

Candidates = list[tuple[str, float]]


class System:
    def __init__(self, parts: SystemParts) -> None:
        self.direction, self.search, self.models = parts.direction, parts.search, Models(parts)
        self.corpus = Path(parts.corpus)
        if parts.weights:
            named = json.loads(Path(parts.weights, _WEIGHTS).read_bytes())
        else:
            own, folders = (*OPTION_FEATURES, *ORDER_FEATURES), parts.language_models
            named = [(name, _FIRST_WEIGHTS.get(name, _FIRST_OTHER_WEIGHT)) for name in own]
            share = _FIRST_MODEL_WEIGHT / len(folders)
            named += [(Path(folder).name.rpartition("-")[0], share) for folder in folders]
        self.feature_names = [name for name, _ in named]
        self.weights = np.array([weight for _, weight in named])

    def save_weights(self, folder: Path) -> None:
        named = zip(self.feature_names, self.weights.tolist(), strict=True)
        write_json(list(named), folder / _WEIGHTS)

    def translate(self, lines: Sequence[str], n_best: int, threads: int) -> Iterator[Candidates]:
        """Each tidy line's best translations, with their scores."""

        def translate_block(block: slice) -> list[Candidates]:
            batch, options, vocabulary = self.models.gather(lines[block])
            found = decode(options, self.models.automaton, self.weights, self.search, n_best)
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
