"""Language models as a finite-state automaton: a state and a word give a score and a new state.

All of a system's models share one hash table, so the state also says which model is meant.
In kernels, `+ 0` makes a number 64 bits wide, so that what it is passed to is compiled only once.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.hashing import SEED, mix
from pivotlex.translation.language_models.ngrams import START, Ngrams
from pivotlex.translation.text.tokenised import offsets_of

_EDGE = np.dtype([("state", "i4"), ("word", "i4"), ("score", "f4"), ("next", "i4")], align=True)
_BACKOFF = np.dtype([("score", "f4"), ("next", "i4")], align=True)
_SLOTS_PER_EDGE = 2


class Automaton(NamedTuple):
    edges: Array
    backoffs: Array
    """Each state's back-off state and weight, for a word that it has no edge for."""
    roots: Array
    """Each model's state without a context."""
    starts: Array
    """Each model's state at the start of a sentence."""


def build_automaton(models: Sequence[Ngrams]) -> Automaton:
    roots = offsets_of([len(model.word) for model in models])
    edges, backoffs = np.zeros(_SLOTS_PER_EDGE * roots[-1], _EDGE), np.empty(roots[-1], _BACKOFF)
    edges["state"] = -1
    starts = []
    for model, root in zip(models, roots.tolist(), strict=False):
        # An n-gram that cannot affect the next word's score shares the state of its suffix.
        is_context = np.bincount(model.context, minlength=len(model.word)) > 0
        is_state = is_context | (model.log_backoff != 0)
        states = np.where(is_state, np.arange(len(is_state), dtype=np.int32), model.suffix)
        while not is_state[states].all():
            states = states[states]
        own = backoffs[root : root + len(states)]
        own["score"], own["next"] = model.log_backoff, states[model.suffix] + root
        _insert(edges, model.context + root, model.word, model.log_probability, states + root)
        starts.append(states[1 + START] + root)
    return Automaton(edges, backoffs, roots[:-1], np.array(starts, np.int64))


@kernel
def _first_slot(state: int, word: int, size: int) -> int:
    return ((mix(SEED, (state << 32) | word) & 0x7FFFFFFF) * size) >> 31


@kernel
def _insert(edges: Array, states: Array, words: Array, scores: Array, nexts: Array) -> None:
    for node in range(1, len(states)):
        slot = _first_slot(states[node] + 0, words[node] + 0, len(edges))
        while edges[slot].state >= 0:
            slot = slot + 1 if slot + 1 < len(edges) else 0
        edge = edges[slot]
        edge.state, edge.word = states[node], words[node]
        edge.score, edge.next = scores[node], nexts[node]


@kernel
def advance(edges: Array, backoffs: Array, state: int, word: int) -> tuple[float, int]:
    """The word's log probability and the state after it. A negative word changes nothing."""
    score = 0.0
    while word >= 0:
        slot = _first_slot(state, word, len(edges))
        while edges[slot].state >= 0:
            if edges[slot].state == state and edges[slot].word == word:
                return score + edges[slot].score, edges[slot].next + 0
            slot = slot + 1 if slot + 1 < len(edges) else 0
        score += backoffs[state].score
        state = backoffs[state].next + 0
    return score, state


@kernel
def score_in_isolation(automaton: Automaton, symbols: Array) -> Array:
    """The score of each row of `symbols[row, model]`, without any context."""
    edges, backoffs, roots, _ = automaton
    scores = np.zeros((len(symbols), len(roots)))
    for row in range(len(symbols)):
        for model in range(len(roots)):
            state = roots[model]
            for place in range(symbols.shape[2]):
                score, state = advance(edges, backoffs, state, symbols[row, model, place] + 0)
                scores[row, model] += score
    return scores
