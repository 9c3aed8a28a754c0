"""Chooses the weights that maximise expected BLEU on n-best lists (Rosti et al. 2010).

Each round translates the tuning set and adds to the lists. The weights define a distribution over
each list, and BLEU of the expected counts is a smooth function of them.
"""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.progress import progress
from pivotlex.settings.translation import Tuning
from pivotlex.translation.bleu import (
    MATCHES,
    ORDER,
    REFERENCE_LENGTH,
    TOTALS,
    log_bleu,
    statistics,
)
from pivotlex.translation.decoding import decode, features_of
from pivotlex.translation.system import System
from pivotlex.translation.text import Text
from pivotlex.translation.tokens import bare, tokeniser

_BLOCK_LINES = 250
_SMOOTHING = 0.1
# The lists say nothing of weights far from those that made them. Few sentences say less still.
_PULL = 1.0
_SOFTNESS = 0.02  # the width over which the brevity penalty sets in


def tune(
    system: System,
    sources: Sequence[str],
    references: Sequence[str],
    settings: Tuning,
    threads: int,
) -> Array:
    """The weights, of all that were tried, whose first translations were best."""
    if not sources:
        return system.weights
    split = tokeniser(system.direction.target)
    parts = [
        (block.start, system.prepare(sources[block]), Text.of(map(split, references[block])))
        for block in blocks(len(sources), _BLOCK_LINES)
    ]

    def translate(part: int, weights: Array, n_best: int) -> tuple[Array, Array, Array]:
        first, (batch, options, vocabulary), wanted = parts[part]
        found = decode(options, system.automaton, weights, system.search, n_best)
        made = batch.write(found, options.targets, vocabulary)
        both = Text(
            made.vocabulary + wanted.vocabulary,
            np.concatenate([made.words, wanted.words + len(made.vocabulary)]),
            np.concatenate([made.offsets, wanted.offsets[1:] + len(made.words)]),
        ).mapped(bare)
        counts = statistics(both, np.arange(len(made)), found.lines + len(made))
        return found.lines + first, features_of(found, options, system.automaton), counts

    weights, tried, pool = system.weights, [], []
    for rounds_left in progress(range(settings.rounds, -1, -1), "Tuning", settings.rounds + 1):
        n_best = settings.n_best if rounds_left else 1
        jobs = [(part, weights, n_best) for part in range(len(parts))]
        found = list(ordered_map(lambda job: translate(*job), jobs, threads))
        lines, _, counts = map(np.concatenate, zip(*found, strict=True))
        tried.append((log_bleu(counts[_firsts(lines)].sum(axis=0), _SMOOTHING), weights))
        if rounds_left:
            pool += found
            weights = optimise(*_distinct(*map(np.concatenate, zip(*pool, strict=True))), weights)
    return max(tried, key=lambda attempt: float(attempt[0]))[1]


def _firsts(lines: Array) -> Array:
    return np.flatnonzero(np.diff(lines, prepend=-1))


def _distinct(lines: Array, features: Array, counts: Array) -> tuple[Array, Array, Array]:
    marks = features @ np.random.default_rng(0).random(features.shape[1])
    _, kept = np.unique(lines + 1j * marks.round(8), return_index=True)
    return lines[kept], features[kept], counts[kept]


def optimise(lines: Array, features: Array, counts: Array, start: Array) -> Array:
    """`lines` is sorted, and has every sentence from 0 on."""
    firsts = _firsts(lines)
    pull = _PULL / len(firsts)

    def loss(weights: Array) -> tuple[float, Array]:
        scores = features @ weights
        shares = np.exp(scores - np.maximum.reduceat(scores, firsts)[lines])
        shares /= np.add.reduceat(shares, firsts)[lines]
        value, slopes = _soft_log_bleu(shares @ counts + _SMOOTHING)
        gains = counts @ slopes
        gains -= np.add.reduceat(shares * gains, firsts)[lines]
        moved = weights - start
        return pull * moved @ moved - value, 2 * pull * moved - (shares * gains) @ features

    result = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 40})
    # Rounding keeps the last bits of a machine's arithmetic out of the translations.
    return np.asarray(result.x.round(4))


def _soft_log_bleu(counts: Array) -> tuple[float, Array]:
    """The value and the gradient."""
    ratio = counts[REFERENCE_LENGTH] / counts[ORDER]
    penalty = np.logaddexp(0, (ratio - 1) / _SOFTNESS)
    slopes = np.zeros(len(counts))
    slopes[MATCHES], slopes[TOTALS] = 1 / (ORDER * counts[MATCHES]), -1 / (ORDER * counts[TOTALS])
    slopes[ORDER] += -np.expm1(-penalty) * ratio / counts[ORDER]
    return np.log(counts[MATCHES] / counts[TOTALS]).mean() - _SOFTNESS * penalty, slopes
