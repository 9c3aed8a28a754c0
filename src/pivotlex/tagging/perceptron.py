"""An averaged perceptron with hashed features, which chooses each token's reading in context."""

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.tagging.pieces import Pieces

_WEIGHTS = 1 << 20
_FEATURES = 14
_EPOCHS = 5


def choose_readings(
    pieces: Pieces, examples: Array, labels: Array, forms: Array, tags: Array
) -> Array:
    """`labels` is the reading of each token in `examples`. `forms` and `tags` describe readings."""
    counts = np.bincount(labels, minlength=len(forms))
    # A form's options: for each of its tags the commonest reading, the commonest tag first.
    order = np.lexsort((-counts, forms))
    _, first = np.unique(forms[order] * np.int64(len(tags)) + tags[order], return_index=True)
    options = order[np.sort(first)]
    bounds = np.searchsorted(forms[options], np.arange(len(pieces.forms) + 1))
    usual = tags[options[bounds[:-1]]]
    # A form's ambiguity class (its set of tags) is a better feature than its usual tag alone.
    ambiguity = np.zeros(len(pieces.forms), np.int64)
    np.add.at(ambiguity, forms[options], (tags[options] + 1) ** 5)
    traits = np.stack([np.arange(len(usual)), usual, ambiguity * 31 + usual], axis=1)

    order = np.random.default_rng(0).permutation(np.argsort(examples))
    examples, labels = examples[order], labels[order]
    lines = np.searchsorted(pieces.offsets, examples, side="right") - 1
    text = (pieces.tokens, pieces.offsets, traits)
    choices = (bounds, tags[options])
    weights = _train(text, choices, examples, lines, tags[labels])
    predicted = options.astype(np.int32)[_predict(text, choices, weights)]
    predicted[examples] = labels
    return predicted


@kernel
def _describe(text: tuple[Array, ...], line: int, position: int, features: Array) -> None:
    tokens, offsets, traits = text
    start, end = offsets[line], offsets[line + 1]
    form, kind = tokens[position], traits[tokens[position], 2]
    before = tokens[position - 1] if position > start else -1
    after = tokens[position + 1] if position + 1 < end else -1
    tag_before = traits[before, 1] if before >= 0 else -1
    tag_after = traits[after, 1] if after >= 0 else -1
    far_before = tokens[position - 2] if position > start + 1 else -1
    far_tag_before = traits[far_before, 1] if far_before >= 0 else -1
    far_tag_after = traits[tokens[position + 2], 1] if position + 2 < end else -1
    mix = 1_000_003
    features[0] = form
    features[1] = before
    features[2] = after
    features[3] = form * mix + before
    features[4] = form * mix + after
    features[5] = form * mix + tag_before
    features[6] = form * mix + tag_after
    features[7] = (kind * mix + tag_before) * mix + tag_after
    features[8] = (tag_before * mix + far_tag_before) * mix + kind
    features[9] = (form * mix + tag_after) * mix + far_tag_after
    features[10] = far_before * mix + tag_before
    features[11] = kind * mix + before
    features[12] = traits[before, 2] if before >= 0 else -1
    features[13] = form * mix + (traits[after, 2] if after >= 0 else -1)
    for index in range(_FEATURES):
        features[index] = ((features[index] * 16 + index) * 0x2545F4914F6CDD1D) >> 40


@kernel
def _best(weights: Array, features: Array, tags: Array, first: int, last: int) -> int:
    best, best_score = first, -np.inf
    for option in range(first, last):
        score = 0.0
        for feature in features:
            score += weights[(feature + tags[option]) & (_WEIGHTS - 1)]
        if score > best_score:
            best, best_score = option, score
    return best


@kernel
def _train(
    text: tuple[Array, ...], choices: tuple[Array, ...], examples: Array, lines: Array, right: Array
) -> Array:
    bounds, tags = choices
    weights, timed = np.zeros(_WEIGHTS, np.float32), np.zeros(_WEIGHTS)
    features = np.empty(_FEATURES, np.int64)
    steps = _EPOCHS * len(examples)
    for step in range(steps):
        example = step % len(examples)
        form = text[0][examples[example]]
        if bounds[form + 1] - bounds[form] > 1:
            _describe(text, lines[example], examples[example], features)
            guess = tags[_best(weights, features, tags, bounds[form], bounds[form + 1])]
            if guess != right[example]:
                for feature in features:
                    for tag, sign in ((right[example], 1), (guess, -1)):
                        weights[(feature + tag) & (_WEIGHTS - 1)] += sign
                        timed[(feature + tag) & (_WEIGHTS - 1)] += sign * step / steps
    return (weights - timed).astype(np.float32)


@kernel
def _predict(text: tuple[Array, ...], choices: tuple[Array, ...], weights: Array) -> Array:
    tokens, offsets, _ = text
    bounds, tags = choices
    predicted = np.empty(len(tokens), np.int32)
    features = np.empty(_FEATURES, np.int64)
    for line in range(len(offsets) - 1):
        for position in range(offsets[line], offsets[line + 1]):
            first, last = bounds[tokens[position]], bounds[tokens[position] + 1]
            if last - first > 1:
                _describe(text, line, position, features)
                first = _best(weights, features, tags, first, last)
            predicted[position] = first
    return predicted
