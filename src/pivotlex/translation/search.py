"""Beam search for the translation with the best weighted sum of features (Koehn 2004).

Stack n holds hypotheses that cover n source words. It is filled by cube pruning (Huang and Chiang
2007): extensions of earlier stacks are taken in the order of their estimates, which include the
future cost of the words left, and only `beam` of them are scored by the language models.
Hypotheses that no later step can tell apart are recombined, and stay in the lattice as rivals.
"""

import heapq

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.translation.automaton import Automaton, advance
from pivotlex.translation.extraction import DISCONTINUOUS, MONOTONE, SWAP
from pivotlex.translation.hashing import SEED, mix
from pivotlex.translation.ngrams import END
from pivotlex.translation.options import Options, Weighted

HYPOTHESIS = np.dtype(
    [
        ("score", "f8"),
        ("covered", "i8"),  # bit k is the word k places after the first gap
        ("gap", "i8"),  # the first word that is not translated
        ("start", "i8"),
        ("end", "i8"),
        ("option", "i8"),
        ("previous", "i8"),
        ("rival", "i8"),  # the next hypothesis that was recombined with this one, or -1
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
def future_costs(groups: Array, bounds: Array, weighted: Weighted, limit: int) -> Array:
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
    options: Options, weighted: Weighted, automaton: Automaton, line: int, beam: int, limit: int
) -> tuple[Array, int]:
    """The lattice of a sentence, and its best whole hypothesis."""
    first, last = options.offsets[line], options.offsets[line + 1]
    groups, cleared, length = options.groups[first:last], options.cleared[first:last], last - first
    bounds, symbols = options.bounds, options.symbols
    scores, estimates, ranked, turns, distance, model_weights = weighted
    edges, fallbacks, _, starts = automaton
    costs = future_costs(groups, bounds, weighted, limit)

    lattice = np.zeros(length * beam + 1, HYPOTHESIS)
    states = np.empty((len(lattice), len(starts)), np.int64)
    stacks, heights = np.zeros((length + 1, beam), np.int64), np.zeros(length + 1, np.int64)
    signatures = np.empty(beam, np.int64)
    lattice[0].option = lattice[0].rival = -1
    for model in range(len(starts)):
        states[0, model] = starts[model]
    heights[0] = filled = 1
    # An extension is its negated estimate, a hypothesis, a span and an option's rank.
    queue = [(0.0, 0, 0, 0, 0)]
    for count in range(1, length + 1):
        queue.clear()
        for size in range(1, min(count, groups.shape[1]) + 1):
            for place in range(heights[count - size]):
                parent = stacks[count - size, place]
                old = lattice[parent]
                # A jump must leave the first gap within reach.
                latest = min(max(old.gap, old.gap + limit - size), old.end + limit, length - size)
                for start in range(old.gap, latest + 1):
                    group, end = groups[start, size - 1], start + size
                    if group < 0 or (old.covered >> (start - old.gap)) & ((1 << size) - 1):
                        continue
                    is_early = False
                    for word in range(start, end if start > old.gap else start):
                        is_early |= cleared[word] > first + old.gap
                    if is_early:
                        continue
                    gap, covered = _cover(old.gap, old.covered, start, end)
                    option = ranked[bounds[group]]
                    turn = orientation(old.start, old.end, start, end)
                    jumps = abs(start - old.end) + (abs(end - gap) if covered else 0)
                    estimate = old.score + estimates[option] + _future(costs, gap, covered)
                    estimate += distance * jumps + turns[old.option, 3 + turn] + turns[option, turn]
                    queue.append((-estimate, parent, start, end, bounds[group]))
        heapq.heapify(queue)

        for _ in range(beam):
            if not queue:
                break
            cost, parent, start, end, rank = heapq.heappop(queue)
            old, new, option = lattice[parent], lattice[filled], ranked[rank]
            turn = orientation(old.start, old.end, start, end)
            if rank + 1 < bounds[groups[start, end - start - 1] + 1]:
                worse = ranked[rank + 1]
                loss = (
                    estimates[option] - estimates[worse] + turns[option, turn] - turns[worse, turn]
                )
                heapq.heappush(queue, (cost + loss, parent, start, end, rank + 1))

            new.previous, new.option, new.start, new.end = parent, option, start, end
            new.gap, new.covered = _cover(old.gap, old.covered, start, end)
            score = old.score + scores[option] + distance * abs(start - old.end)
            score += turns[old.option, 3 + turn] + turns[option, turn]
            signature = mix(mix(mix(SEED, new.gap), new.covered), end)
            signature = mix(signature, start if start > new.gap else 0)
            for model in range(len(starts)):
                state = states[parent, model]
                for place in range(symbols.shape[2]):
                    if symbols[option, model, place] < 0:
                        break
                    gain, state = advance(
                        edges, fallbacks, state, symbols[option, model, place] + 0
                    )
                    score += model_weights[model] * gain
                if count == length:
                    score += model_weights[model] * advance(edges, fallbacks, state, END + 0)[0]
                states[filled, model], signature = state, mix(signature, state)
            for turn in range(3, 6):
                signature = mix(signature, int(turns[option, turn] * 1e9))
            if count == length:
                score += turns[option, 3 + orientation(start, end, length, length + 1)]
                signature = 0
            new.score, new.rival = score, -1

            place = 0
            while place < heights[count] and signatures[place] != signature:
                place += 1
            if place == heights[count]:
                stacks[count, place], signatures[place] = filled, signature
                heights[count] += 1
            elif score > lattice[stacks[count, place]].score:
                new.rival, stacks[count, place] = stacks[count, place], filled
            else:
                winner = lattice[stacks[count, place]]
                new.rival, winner.rival = winner.rival, filled
            filled += 1
    return lattice, stacks[length, 0]
