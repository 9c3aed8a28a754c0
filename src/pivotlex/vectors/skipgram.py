"""Skip-gram with negative sampling (Mikolov et al. 2013), on one thread to be repeatable."""

import numba
import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.settings.stages import Embedding
from pivotlex.terms.words import Sentences

_FIRST_RATE, _LAST_RATE = 0.025, 0.0001  # word2vec's learning rates


def skipgram(text: Sentences, counts: Array, parts: Sentences, settings: Embedding) -> Array:
    """A vector for each word: the mean of the vectors of its `parts`, as in fastText."""
    random, size = np.random.default_rng(0), settings.dimensions
    inputs = (random.random((parts.words.max() + 1, size), np.float32) * 2 - 1) / size
    outputs = np.zeros((len(counts), size), np.float32)
    # Negative samples are drawn from this, in proportion to count ** 0.75.
    noise = np.repeat(np.arange(len(counts)), (4 * (counts / counts.min()) ** 0.75).astype(int))
    excess = (settings.subsampling or 1) * counts.sum() / counts
    p_keep = np.sqrt(excess) + excess
    rates = np.linspace(_FIRST_RATE, _LAST_RATE, settings.epochs + 1)
    for epoch in range(settings.epochs):
        kept = np.flatnonzero(random.random(len(text.words)) < p_keep[text.words])
        _train_epoch(
            (text.words[kept], np.searchsorted(kept, text.offsets)),
            (parts.words, parts.offsets),
            inputs,
            outputs,
            noise,
            np.linspace(rates[epoch], rates[epoch + 1], len(text)),
            settings.window,
            settings.negatives,
            random,
        )
    return np.stack([_mean(inputs, rows) for rows in np.split(parts.words, parts.offsets[1:-1])])


@kernel
def _train_epoch(
    text: tuple[Array, Array],
    parts: tuple[Array, Array],
    inputs: Array,
    outputs: Array,
    noise: Array,
    rates: Array,
    window: int,
    negatives: int,
    random: np.random.Generator,
) -> None:
    (words, offsets), (part_rows, part_offsets) = text, parts
    contexts, products = np.empty(1 + negatives, np.int64), np.empty(1 + negatives, np.float32)
    for line, rate in enumerate(rates):
        start, end = offsets[line], offsets[line + 1]
        for here in range(start, end):
            rows = part_rows[part_offsets[words[here]] : part_offsets[words[here] + 1]]
            before = _mean(inputs, rows)
            vector, reach = before.copy(), 1 + int(random.random() * window)
            for there in range(max(start, here - reach), min(end, here + reach + 1)):
                if there != here:
                    contexts[0] = words[there]
                    for sample in range(1, len(contexts)):
                        contexts[sample] = noise[int(random.random() * len(noise))]
                    _descend(vector, outputs, contexts, rate, products)
            vector -= before
            for row in rows:
                for axis in range(len(vector)):
                    inputs[row, axis] += vector[axis]


# A dot product becomes vector instructions only if its sum may be regrouped.
@numba.njit(fastmath={"reassoc", "contract"}, error_model="numpy")  # type: ignore[untyped-decorator]
def _descend(vector: Array, outputs: Array, contexts: Array, rate: float, products: Array) -> None:
    """One step of logistic regression: towards the first context and away from the others."""
    # All products come first, so that their rows are fetched from memory side by side.
    for sample, context in enumerate(contexts):
        product = np.float32(0)
        for axis in range(len(vector)):
            product += vector[axis] * outputs[context, axis]
        products[sample] = product
    for sample, context in enumerate(contexts):
        if sample and context == contexts[0]:
            continue
        gradient = np.float32(rate * ((sample == 0) - 1 / (1 + np.exp(-products[sample]))))
        for axis in range(len(vector)):
            own, other = vector[axis], outputs[context, axis]
            vector[axis] = own + gradient * other
            outputs[context, axis] = other + gradient * own


@kernel
def _mean(inputs: Array, rows: Array) -> Array:
    total = np.zeros(inputs.shape[1], np.float32)
    for row in rows:
        total += inputs[row]
    return total / np.float32(len(rows))
