"""Chooses the weights that maximise expected BLEU on n-best lists (Rosti et al. 2010).

Each round translates the tuning set and adds to the lists. The weights define a distribution over
each list, and BLEU of the expected counts is a smooth function of them.
"""

from collections.abc import Sequence
from functools import partial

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
from pivotlex.translation.decoding.n_best import decode, features_of
from pivotlex.translation.decoding.system import System
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.translation.text.tokens import strip_joiners, tokeniser

_BLOCK_LINES = 250
_SMOOTHING = 0.1
# N-best lists are reliable only near the weights that made them, so moving away is penalised.
_L2_PENALTY = 1.0
_BREVITY_WIDTH = 0.02  # the width over which the brevity penalty sets in


def tune(
    system: System,
    sources: Sequence[str],
    references: Sequence[str],
    settings: Tuning,
    threads: int,
) -> Array:
    """Of each round's weights, those whose 1-best translations had the highest BLEU."""
    if not sources:
        return system.weights
    split = tokeniser(system.direction.target)
    parts = [(b, system.models.gather(sources[b])) for b in blocks(len(sources), _BLOCK_LINES)]

    def translate(weights: Array, n_best: int, part: int) -> tuple[Array, Array, Array]:
        """The candidates' lines, features and BLEU statistics."""
        block, (batch, options, vocabulary) = parts[part]
        reference = TokenisedText.of(map(split, references[block]))
        found = decode(options, system.models.automaton, weights, system.search, n_best)
        output = batch.write(found, options.targets, vocabulary)
        both = TokenisedText(
            output.vocabulary + reference.vocabulary,
            np.concatenate([output.words, reference.words + len(output.vocabulary)]),
            np.concatenate([output.offsets, reference.offsets[1:] + len(output.words)]),
        ).mapped(strip_joiners)
        counts = statistics(both, np.arange(len(output)), found.lines + len(output))
        features = features_of(found, options, system.models.automaton)
        return found.lines + block.start, features, counts

    weights, tried, pool = system.weights, [], []
    for rounds_left in progress(range(settings.rounds, -1, -1), "Tuning", settings.rounds + 1):
        n_best = settings.n_best if rounds_left else 1
        found = list(ordered_map(partial(translate, weights, n_best), range(len(parts)), threads))
        lines, _, counts = map(np.concatenate, zip(*found, strict=True))
        tried.append((log_bleu(counts[_firsts(lines)].sum(axis=0), _SMOOTHING), weights))
        if rounds_left:
            pool += found
            weights = optimise(*_distinct(*map(np.concatenate, zip(*pool, strict=True))), weights)
    return max(tried, key=lambda attempt: float(attempt[0]))[1]


def _firsts(lines: Array) -> Array:
    return np.flatnonzero(np.diff(lines, prepend=-1))


def _distinct(lines: Array, features: Array, counts: Array) -> tuple[Array, Array, Array]:
    fingerprints = features @ np.random.default_rng(0).random(features.shape[1])
    _, kept = np.unique(lines + 1j * fingerprints.round(8), return_index=True)
    return lines[kept], features[kept], counts[kept]


def optimise(lines: Array, features: Array, counts: Array, start: Array) -> Array:
    """`lines` is sorted, and has every sentence from 0 on."""
    firsts = _firsts(lines)
    penalty = _L2_PENALTY / len(firsts)

    def loss(weights: Array) -> tuple[float, Array]:
        scores = features @ weights
        probabilities = np.exp(scores - np.maximum.reduceat(scores, firsts)[lines])
        probabilities /= np.add.reduceat(probabilities, firsts)[lines]
        value, gradient = _soft_log_bleu(probabilities @ counts + _SMOOTHING)
        gains = counts @ gradient
        gains -= np.add.reduceat(probabilities * gains, firsts)[lines]
        moved = weights - start
        return penalty * moved @ moved - value, 2 * penalty * moved - (
            probabilities * gains
        ) @ features

    result = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 40})
    # Rounding keeps the last bits of a machine's arithmetic out of the translations.
    return np.asarray(result.x.round(4))


def _soft_log_bleu(counts: Array) -> tuple[float, Array]:
    """The value and the gradient."""
    ratio = counts[REFERENCE_LENGTH] / counts[ORDER]
    penalty = np.logaddexp(0, (ratio - 1) / _BREVITY_WIDTH)
    gradient = np.zeros(len(counts))
    gradient[MATCHES], gradient[TOTALS] = (
        1 / (ORDER * counts[MATCHES]),
        -1 / (ORDER * counts[TOTALS]),
    )
    gradient[ORDER] += -np.expm1(-penalty) * ratio / counts[ORDER]
    return np.log(counts[MATCHES] / counts[TOTALS]).mean() - _BREVITY_WIDTH * penalty, gradient
