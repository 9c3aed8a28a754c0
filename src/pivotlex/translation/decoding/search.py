"""Beam search for the translation with the best weighted sum of features (Koehn 2004).

Stack n holds hypotheses that cover n source words. It is filled by cube pruning (Huang and Chiang
2007): extensions of earlier stacks are taken in the order of their estimates, which include the
future cost of the words left, and only `beam` of them are scored by the language models.
Hypotheses that no later step can tell apart are recombined; the worse stay in the lattice as
alternatives, from which the n-best list is made.
"""

import heapq

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.hashing import SEED, mix
from pivotlex.translation.decoding.options import TranslationOptions, WeightedOptions
from pivotlex.translation.language_models.automaton import Automaton, advance
from pivotlex.translation.language_models.ngrams import END
from pivotlex.translation.phrases.extraction import DISCONTINUOUS, MONOTONE, SWAP

HYPOTHESIS = np.dtype(
    [
        ("score", "f8"),
        ("covered", "i8"),  # bit k is the word k places after the first gap
        ("gap", "i8"),  # the first word that is not translated
        ("start", "i8"),
        ("end", "i8"),
        ("option", "i8"),
        ("previous", "i8"),
        ("alternative", "i8"),  # the next hypothesis that was recombined with this one, or -1
    ]
)


@kernel
def orientation(last_start: int, last_end: int, start: int, end: int) -> int:
    if start == last_end:
        return MONOTONE
    return SWAP if end == last_start else DISCONTINUOUS


@kernel
def _cover(gap: int, covered: int, start: int, end: int) -> tuple[int, int]:
    covered |= ((1 << (end - start)) - 1) << (start - gap)
    while covered & 1:
        gap, covered = gap + 1, covered >> 1
    return gap, covered


@kernel
def future_costs(groups: Array, bounds: Array, weighted: WeightedOptions, limit: int) -> Array:
    """The best estimate for each span of up to `limit` words; in the last column, for the rest."""
    length, longest = groups.shape
    costs = np.zeros((length + 1, limit + 2))
    for start in range(length - 1, -1, -1):
        for column in range(1, limit + 2):
            best = -np.inf
            for size in range(1, min(longest, length - start) + 1):
                group = groups[start, size - 1]
                if group >= 0 and (column > limit or size <= column):
                    rest = costs[start + size, column if column > limit else column - size]
                    best = max(best, weighted.estimates[weighted.ranked[bounds[group]]] + rest)
            costs[start, column] = best
    return costs


@kernel
def _future(costs: Array, gap: int, covered: int) -> float:
    total, size = 0.0, 0
    while covered:
        if covered & 1:
            total += costs[gap, size]
            gap, size = gap + size + 1, 0
        else:
            size += 1
        covered >>= 1
    return float(total + costs[gap, -1])


@kernel
def search(
    options: TranslationOptions,
    weighted: WeightedOptions,
    automaton: Automaton,
    line: int,
    beam: int,
    limit: int,
) -> tuple[Array, int]:
    """The lattice of a sentence, and its best complete hypothesis."""
    first, last = options.offsets[line], options.offsets[line + 1]
    groups, walls, length = options.groups[first:last], options.walls[first:last], last - first
    bounds, symbols = options.bounds, options.symbols
    scores, estimates, ranked, reordering, distance, model_weights = weighted
    edges, backoffs, _, starts = automaton
    costs = future_costs(groups, bounds, weighted, limit)

    lattice = np.zeros(length * beam + 1, HYPOTHESIS)
    states = np.empty((len(lattice), len(starts)), np.int64)
    stacks, stack_sizes = np.zeros((length + 1, beam), np.int64), np.zeros(length + 1, np.int64)
    signatures = np.empty(beam, np.int64)
    lattice[0].option = lattice[0].alternative = -1
    for model in range(len(starts)):
        states[0, model] = starts[model]
    stack_sizes[0] = filled = 1
    # An extension is its negated estimate, a hypothesis, a span and an option's rank.
    queue = [(0.0, 0, 0, 0, 0)]
    for count in range(1, length + 1):
        queue.clear()
        for size in range(1, min(count, groups.shape[1]) + 1):
            for place in range(stack_sizes[count - size]):
                parent = stacks[count - size, place]
                old = lattice[parent]
                # After a jump, the first gap must still be within the distortion limit.
                latest = min(max(old.gap, old.gap + limit - size), old.end + limit, length - size)
                for start in range(old.gap, latest + 1):
                    group, end = groups[start, size - 1], start + size
                    if group < 0 or (old.covered >> (start - old.gap)) & ((1 << size) - 1):
                        continue
                    crosses_wall = False
                    for word in range(start, end if start > old.gap else start):
                        crosses_wall |= walls[word] > first + old.gap
                    if crosses_wall:
                        continue
                    gap, covered = _cover(old.gap, old.covered, start, end)
                    option = ranked[bounds[group]]
                    kind = orientation(old.start, old.end, start, end)
                    jumps = abs(start - old.end) + (abs(end - gap) if covered else 0)
                    estimate = old.score + estimates[option] + _future(costs, gap, covered)
                    after, before = reordering[old.option, 3 + kind], reordering[option, kind]
                    estimate += distance * jumps + after + before
                    queue.append((-estimate, parent, start, end, bounds[group]))
        heapq.heapify(queue)

        for _ in range(beam):
            if not queue:
                break
            cost, parent, start, end, rank = heapq.heappop(queue)
            old, new, option = lattice[parent], lattice[filled], ranked[rank]
            kind = orientation(old.start, old.end, start, end)
            if rank + 1 < bounds[groups[start, end - start - 1] + 1]:
                worse = ranked[rank + 1]
                loss = estimates[option] - estimates[worse]
                loss = loss + reordering[option, kind] - reordering[worse, kind]
                heapq.heappush(queue, (cost + loss, parent, start, end, rank + 1))

            new.previous, new.option, new.start, new.end = parent, option, start, end
            new.gap, new.covered = _cover(old.gap, old.covered, start, end)
            score = old.score + scores[option] + distance * abs(start - old.end)
            score += reordering[old.option, 3 + kind] + reordering[option, kind]
            signature = mix(mix(mix(SEED, new.gap), new.covered), end)
            signature = mix(signature, start if start > new.gap else 0)
            for model in range(len(starts)):
                state = states[parent, model]
                for place in range(symbols.shape[2]):
                    word = symbols[option, model, place] + 0
                    if word < 0:
                        break
                    gain, state = advance(edges, backoffs, state, word)
                    score += model_weights[model] * gain
                if count == length:
                    score += model_weights[model] * advance(edges, backoffs, state, END + 0)[0]
                states[filled, model], signature = state, mix(signature, state)
            for kind in range(3, 6):
                signature = mix(signature, int(reordering[option, kind] * 1e9))
            if count == length:
                score += reordering[option, 3 + orientation(start, end, length, length + 1)]
                signature = 0
            new.score, new.alternative = score, -1

            place = 0
            while place < stack_sizes[count] and signatures[place] != signature:
                place += 1
            if place == stack_sizes[count]:
                stacks[count, place], signatures[place] = filled, signature
                stack_sizes[count] += 1
            elif score > lattice[stacks[count, place]].score:
                new.alternative, stacks[count, place] = stacks[count, place], filled
            else:
                winner = lattice[stacks[count, place]]
                new.alternative, winner.alternative = winner.alternative, filled
            filled += 1
    return lattice, stacks[length, 0]
