"""Where each word of one sentence comes from in the other, under Model 1 or an HMM.

Both functions take `emission[j, i]`, the probability of word j given word i, and `unlinked[j]`,
that of word j given no word. They overwrite `emission` with the posterior of each link.
"""

import numpy as np

from pivotlex.compiled import Array, kernel

_NEGLIGIBLE = np.float32(1e-3)


@kernel
def model1(emission: Array, unlinked: Array) -> None:
    """Brown et al. 1993."""
    words, states = emission.shape
    for j in range(words):
        total = unlinked[j] * np.float32(states)
        for i in range(states):
            total += emission[j, i]
        scale = np.float32(1) / total
        for i in range(states):
            emission[j, i] *= scale


@kernel
def hmm(emission: Array, unlinked: Array, jumps: Array, scratch: Array) -> None:
    """Vogel et al. 1996. `jumps` weighs distances, with zero in its middle.

    An unlinked word stays at the position of the word before it.
    """
    words, states = emission.shape
    zero, one = len(jumps) // 2, np.float32(1)
    # Rows of `scratch`, which the caller allocates once for many sentences.
    norm, forward, step, scales = scratch[0], scratch[1], scratch[2], scratch[3]
    for k in range(states):
        total = np.float32(0)
        for i in range(states):
            total += jumps[np.uint64(zero - k + i)]
        norm[k], forward[k], step[k] = one / total, one / states, one / states
    for j in range(words):
        for k in range(states if j else 0):
            if forward[k] > _NEGLIGIBLE:
                weight = forward[k] * norm[k]
                for i in range(states):
                    step[i] += weight * jumps[np.uint64(zero - k + i)]
        total = np.float32(0)
        for i in range(states):
            scratch[4 + j, i] = linked = step[i] * emission[j, i]
            forward[i], step[i] = linked + forward[i] * unlinked[j], 0
            total += forward[i]
        scales[j] = scale = one / total
        for i in range(states):
            forward[i] *= scale

    backward = forward
    for i in range(states):
        backward[i] = 1
    for j in range(words - 1, -1, -1):
        scale, stay = scales[j], unlinked[j]
        for i in range(states):
            weight = emission[j, i] * backward[i]
            emission[j, i] = scratch[4 + j, i] * backward[i] * scale
            if emission[j, i] > _NEGLIGIBLE:
                for k in range(states):
                    step[k] += weight * jumps[np.uint64(zero - k + i)]
        for k in range(states):
            backward[k], step[k] = (step[k] * norm[k] + backward[k] * stay) * scale, 0
