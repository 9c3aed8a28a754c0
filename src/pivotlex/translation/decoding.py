"""The n best distinct translations of each sentence of a batch, with their features."""

import heapq
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.settings.translation import Search
from pivotlex.translation.automaton import Automaton, advance
from pivotlex.translation.hashing import SEED, mix
from pivotlex.translation.ngrams import END
from pivotlex.translation.options import (
    DISTANCE,
    LANGUAGE_MODELS,
    REORDERING,
    Options,
    weigh,
)
from pivotlex.translation.search import orientation, search
from pivotlex.translation.text import bounds

_PATHS_A_TRANSLATION = 10  # most paths differ only in how they cut the sentence


class Derivations(NamedTuple):
    """Each sentence's translations, best first."""

    lines: Array
    """The sentence of each."""
    scores: Array
    steps: Array
    """Rows of option, source start and source end, in the target's order."""
    offsets: Array
    """Where each translation's steps start."""


def decode(
    options: Options, automaton: Automaton, weights: Array, settings: Search, n_best: int
) -> Derivations:
    weighted = weigh(options, weights)
    beam, limit = settings.beam, settings.distortion_limit
    lines, scores, sizes, steps = [], [], [], [np.empty((0, 3), np.int64)]
    for line, first in enumerate(options.offsets[:-1].tolist()):
        lattice, best = search(options, weighted, automaton, line, beam, limit)
        own_scores, own_sizes, path = _best_paths(lattice, best, options.targets, n_best)
        chosen = lattice[path]
        steps.append(
            np.stack([chosen["option"], chosen["start"] + first, chosen["end"] + first], 1)
        )
        lines += [line] * len(own_scores)
        scores += own_scores
        sizes += own_sizes
    return Derivations(np.array(lines, int), np.array(scores), np.concatenate(steps), bounds(sizes))


@kernel
def _best_paths(
    lattice: Array, best: int, targets: Array, count: int
) -> tuple[list[float], list[int], Array]:
    """Scores, sizes, and the hypotheses of one path after another.

    Read from its end, a path follows a better one, leaves it for a rival, and then takes the best
    way to the start.
    """
    scores, sizes, chosen, seen = [0.0][:0], [0][:0], [0][:0], [0][:0]
    trail = [0][:0]  # every path that was tried, each from its end
    # A negated score, the part of the trail that the path shares, and where it goes on.
    queue = [(-lattice[best].score, 0, 0, best)]
    for _ in range(count * _PATHS_A_TRANSLATION):
        if not queue:
            break
        cost, shared_start, shared_end, node = heapq.heappop(queue)
        start = len(trail)
        for place in range(shared_start, shared_end):
            trail.append(trail[place])
        # A path that has taken a rival has its siblings in the queue already.
        is_new = start == 0
        while node > 0:
            rival = lattice[node].rival if is_new and count > 1 else -1
            while rival >= 0:
                loss = lattice[node].score - lattice[rival].score
                heapq.heappush(queue, (cost + loss, start, len(trail), rival))
                rival = lattice[rival].rival
            trail.append(node)
            node, is_new = lattice[node].previous, True
        words = SEED
        for place in range(len(trail) - 1, start - 1, -1):
            for word in targets[lattice[trail[place]].option]:
                words = mix(words, word + 0) if word >= 0 else words
        if words not in seen:
            seen.append(words)
            scores.append(-cost)
            sizes.append(len(trail) - start)
            for place in range(len(trail) - 1, start - 1, -1):
                chosen.append(trail[place])
            if len(seen) == count:
                break
    return scores, sizes, np.array(chosen)


@kernel
def features_of(found: Derivations, options: Options, automaton: Automaton) -> Array:
    edges, fallbacks, _, starts = automaton
    steps, symbols, reordering = found.steps, options.symbols, options.reordering
    features = np.zeros((len(found.lines), LANGUAGE_MODELS + len(starts)))
    for number, line in enumerate(found.lines):
        own, first, last = features[number], found.offsets[number], found.offsets[number + 1]
        last_start = last_end = options.offsets[line]
        for step in range(first, last):
            option, start, end = steps[step, 0], steps[step, 1], steps[step, 2]
            for feature in range(DISTANCE):
                own[feature] += options.features[option, feature]
            own[DISTANCE] += abs(start - last_end)
            turn = orientation(last_start, last_end, start, end)
            own[REORDERING + turn] += reordering[option, turn]
            if step > first:
                own[REORDERING + 3 + turn] += reordering[steps[step - 1, 0], 3 + turn]
            if step == last - 1:
                turn = orientation(start, end, options.offsets[line + 1], -1 + 0)
                own[REORDERING + 3 + turn] += reordering[option, 3 + turn]
            last_start, last_end = start, end
        for model in range(len(starts)):
            state = starts[model]
            for step in range(first, last):
                for place in range(symbols.shape[2]):
                    word = symbols[steps[step, 0], model, place] + 0
                    score, state = advance(edges, fallbacks, state, word)
                    own[LANGUAGE_MODELS + model] += score
            own[LANGUAGE_MODELS + model] += advance(edges, fallbacks, state, END + 0)[0]
    return features
