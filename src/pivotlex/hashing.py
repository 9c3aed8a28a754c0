"""64-bit hashes of sequences of token ids, such as terms, phrases and n-grams."""

import numpy as np

from pivotlex.compiled import Array, kernel

SEED = 0x2545F4914F6CDD1D
_MULTIPLIER = -0x61C8864680B583EB


@kernel
def mix(state: int, value: int) -> int:
    product = (state ^ value) * _MULTIPLIER
    return product ^ ((product >> 32) & 0xFFFFFFFF)


@kernel
def hash_spans(words: Array, starts: Array, sizes: Array) -> Array:
    hashes = np.empty(len(starts), np.int64)
    for span in range(len(starts)):
        state = SEED
        for position in range(starts[span], starts[span] + sizes[span]):
            state = mix(state, np.int64(words[position]))  # type: ignore[arg-type]
        hashes[span] = state
    return hashes


def hash_windows(words: Array, offsets: Array, size: int) -> tuple[Array, Array]:
    """The start and the hash of every run of `size` words within a line."""
    room = np.repeat(offsets[1:], np.diff(offsets)) - np.arange(len(words))
    starts = np.flatnonzero(room >= size).astype(np.int32)
    return starts, hash_spans(words, starts, np.full(len(starts), size, np.int32))
