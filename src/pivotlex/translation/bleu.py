"""BLEU's sufficient statistics for many pairs of sentences at once, for tuning and reranking."""

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.hashing import hash_windows
from pivotlex.translation.text.tokenised import TokenisedText

ORDER = 4
MATCHES, TOTALS, REFERENCE_LENGTH = slice(ORDER), slice(ORDER, 2 * ORDER), 2 * ORDER


def statistics(text: TokenisedText, hypotheses: Array, references: Array) -> Array:
    """For each pair of lines: each order's matches and n-grams, and the reference length."""
    sizes = np.diff(text.offsets)
    counts = np.empty((len(hypotheses), 2 * ORDER + 1))
    counts[:, REFERENCE_LENGTH] = sizes[references]
    for n in range(ORDER):
        _, hashes = hash_windows(text.words, text.offsets, n + 1)
        totals = np.maximum(sizes - n, 0)
        # With the line in its high bits, one sort puts each line's n-grams in order.
        keys = np.sort((np.repeat(np.arange(len(text)), totals) << 32) | (hashes & 0xFFFFFFFF))
        ends = np.cumsum(totals)
        counts[:, n] = _shared(keys & 0xFFFFFFFF, ends - totals, ends, hypotheses, references)
        counts[:, ORDER + n] = totals[hypotheses]
    return counts


@kernel
def _shared(ngrams: Array, starts: Array, ends: Array, ones: Array, others: Array) -> Array:
    shared = np.zeros(len(ones))
    for pair in range(len(ones)):
        i, j = starts[ones[pair]], starts[others[pair]]
        while i < ends[ones[pair]] and j < ends[others[pair]]:
            shared[pair] += ngrams[i] == ngrams[j]
            i, j = i + (ngrams[i] <= ngrams[j]), j + (ngrams[j] <= ngrams[i])
    return shared


def log_bleu(counts: Array, smoothing: float) -> Array:
    """Along the last axis. The smoothing is added to every count."""
    counts = counts + smoothing
    brevity = np.minimum(0, 1 - counts[..., REFERENCE_LENGTH] / counts[..., ORDER])
    return np.asarray(np.log(counts[..., MATCHES] / counts[..., TOTALS]).mean(axis=-1) + brevity)
