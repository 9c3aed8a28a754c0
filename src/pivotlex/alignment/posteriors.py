"""Where each word of one sentence comes from in the other, under Model 1 or an HMM.

Both functions take `emission[j, i]`, the probability of word j given word i, and `unlinked[j]`,
that of word j given no word. They overwrite `emission` with the posterior of each link.
"""

import numpy as np

from pivotlex.compiled import Array, kernel

_NEGLIGIBLE = np.float32(1e-4)


@kernel
def model1(emission: Array, unlinked: Array) -> None:
    """Brown et al. 1993."""
    words, states = emission.shape
    for j in range(words):
        total = unlinked[j] * np.float32(states)
        for i in range(states):
            total += emission[j, i]
        for i in range(states):
            emission[j, i] /= total


@kernel
def hmm(emission: Array, unlinked: Array, jumps: Array, scratch: Array) -> None:
    """Vogel et al. 1996. `jumps` weighs distances, with zero in its middle.

    An unlinked word stays at the position of the word before it.
    """
    words, states = emission.shape
    zero = len(jumps) // 2
    # Rows of `scratch`, which the caller allocates once for many sentences.
    norm, forward, step, scales = scratch[0], scratch[1], scratch[2], scratch[3]
    for k in range(states):
        norm[k] = 1 / jumps[zero - k : zero - k + states].sum()
    forward[:states] = 1 / states
    for j in range(words):
        step[:states] = 0 if j else 1 / states
        for k in range(states if j else 0):
            if forward[k] > _NEGLIGIBLE:
                weight, leaving = forward[k] * norm[k], jumps[zero - k :]
                for i in range(states):
                    step[i] += weight * leaving[i]
        total = np.float32(0)
        for i in range(states):
            scratch[4 + j, i] = step[i] * emission[j, i]
            forward[i] = scratch[4 + j, i] + forward[i] * unlinked[j]
            total += forward[i]
        scales[j] = 1 / total
        for i in range(states):
            forward[i] *= scales[j]

    backward = forward
    backward[:states] = 1
    for j in range(words - 1, -1, -1):
        step[:states] = 0
        for i in range(states):
            if emission[j, i] > 0:
                weight, arriving = emission[j, i] * backward[i], jumps[zero + i :: -1]
                for k in range(states):
                    step[k] += weight * arriving[k]
            emission[j, i] = scratch[4 + j, i] * backward[i] * scales[j]
        for k in range(states):
            backward[k] = (step[k] * norm[k] + backward[k] * unlinked[j]) * scales[j]
