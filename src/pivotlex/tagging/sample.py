"""The sample that the student learns from: whole sentences, then windows around rarer forms."""

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.text import frequencies

TrainingSample = tuple[Array, Array]
_RADIUS = 2
# A form is sampled once more for each of these frequencies that it reaches.
_EXAMPLE_STEPS = (1, 10, 30, 100, 200, 400, 600, 800, 1000, 1500, 2000)


def choose_sample(pieces: Pieces, sentence_tokens: int) -> TrainingSample:
    """The spans to tag, and the training examples: those of their tokens with enough context."""
    frequency = frequencies(pieces.tokens, len(pieces.forms))
    wanted = np.searchsorted(_EXAMPLE_STEPS, frequency, side="right")
    order = np.random.default_rng(0).permutation(len(pieces.offsets) - 1)
    return _choose(pieces.tokens, pieces.offsets, order, wanted, sentence_tokens)


@kernel
def _choose(
    tokens: Array, offsets: Array, order: Array, wanted: Array, budget: int
) -> tuple[Array, Array]:
    examples = []
    spans = [(offsets[0], offsets[0])]  # a placeholder that tells numba the type
    for line in order:
        start, end = offsets[line], offsets[line + 1]
        first_span = len(spans)
        for position in range(start, end):
            if budget > 0 or wanted[tokens[position]] > 0:
                examples.append(position)
                wanted[tokens[position]] -= 1
                left, right = max(start, position - _RADIUS), min(end, position + _RADIUS + 1)
                if len(spans) > first_span and left <= spans[-1][1]:
                    left = spans.pop()[0]
                spans.append((left, right))
        budget -= end - start
    return np.array(spans)[1:], np.array(examples)
