"""The n best distinct translations of each sentence of a batch, with their features."""

import heapq
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.hashing import SEED, mix
from pivotlex.settings.translation import Search
from pivotlex.translation.decoding.options import (
    DISTANCE,
    LANGUAGE_MODELS,
    REORDERING,
    TranslationOptions,
    weigh,
)
from pivotlex.translation.decoding.search import orientation, search
from pivotlex.translation.language_models.automaton import Automaton, advance
from pivotlex.translation.language_models.ngrams import END
from pivotlex.translation.text.tokenised import offsets_of

_PATHS_PER_TRANSLATION = 10  # most paths differ only in their segmentation


class Derivations(NamedTuple):
    """Each sentence's translations, best first."""

    lines: Array
    """The line that each one translates."""
    scores: Array
    steps: Array
    """Rows of option, source start and source end, in the target's order."""
    offsets: Array
    """Where each translation's steps start."""


def decode(
    options: TranslationOptions, automaton: Automaton, weights: Array, settings: Search, n_best: int
) -> Derivations:
    weighted = weigh(options, weights)
    beam, limit = settings.beam, settings.distortion_limit
    lines, scores, sizes, steps = [], [], [], [np.empty((0, 3), np.int64)]
    for line, first in enumerate(options.offsets[:-1].tolist()):
        lattice, best = search(options, weighted, automaton, line, beam, limit)
        own_scores, own_sizes, path = _best_paths(lattice, best, options.targets, n_best)
        nodes = lattice[path]
        steps.append(np.stack([nodes["option"], nodes["start"] + first, nodes["end"] + first], 1))
        lines += [line] * len(own_scores)
        scores += own_scores
        sizes += own_sizes
    return Derivations(
        np.array(lines, int), np.array(scores), np.concatenate(steps), offsets_of(sizes)
    )


@kernel
def _best_paths(
    lattice: Array, best: int, targets: Array, count: int
) -> tuple[list[float], list[int], Array]:
    """The best paths' scores, their lengths, and their hypotheses in one array.

    Paths are read backwards. Each new one shares the end of a better path, deviates to a
    recombined alternative, and follows the best back-pointers from there.
    """
    # Slicing gives Numba empty lists of a known type.
    scores, sizes, nodes, seen = [0.0][:0], [0][:0], [0][:0], [0][:0]
    visited = [0][:0]  # every path that was tried, each from its end
    # An item is a negated score, the shared range of `visited`, and the node to go on from.
    queue = [(-lattice[best].score, 0, 0, best)]
    for _ in range(count * _PATHS_PER_TRANSLATION):
        if not queue:
            break
        cost, shared_start, shared_end, node = heapq.heappop(queue)
        start = len(visited)
        for place in range(shared_start, shared_end):
            visited.append(visited[place])
        # The other alternatives of the node where a path deviates are in the queue already.
        is_new = start == 0
        while node > 0:
            alternative = lattice[node].alternative if is_new and count > 1 else -1
            while alternative >= 0:
                loss = lattice[node].score - lattice[alternative].score
                heapq.heappush(queue, (cost + loss, start, len(visited), alternative))
                alternative = lattice[alternative].alternative
            visited.append(node)
            node, is_new = lattice[node].previous, True
        words = SEED
        for place in range(len(visited) - 1, start - 1, -1):
            for word in targets[lattice[visited[place]].option]:
                words = mix(words, word + 0) if word >= 0 else words
        if words not in seen:
            seen.append(words)
            scores.append(-cost)
            sizes.append(len(visited) - start)
            for place in range(len(visited) - 1, start - 1, -1):
                nodes.append(visited[place])
            if len(seen) == count:
                break
    return scores, sizes, np.array(nodes)


@kernel
def features_of(found: Derivations, options: TranslationOptions, automaton: Automaton) -> Array:
    edges, backoffs, _, starts = automaton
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
            kind = orientation(last_start, last_end, start, end)
            own[REORDERING + kind] += reordering[option, kind]
            if step > first:
                own[REORDERING + 3 + kind] += reordering[steps[step - 1, 0], 3 + kind]
            if step == last - 1:
                kind = orientation(start, end, options.offsets[line + 1], -1 + 0)
                own[REORDERING + 3 + kind] += reordering[option, 3 + kind]
            last_start, last_end = start, end
        for model in range(len(starts)):
            state = starts[model]
            for step in range(first, last):
                for place in range(symbols.shape[2]):
                    word = symbols[steps[step, 0], model, place] + 0
                    score, state = advance(edges, backoffs, state, word)
                    own[LANGUAGE_MODELS + model] += score
            own[LANGUAGE_MODELS + model] += advance(edges, backoffs, state, END + 0)[0]
    return features
