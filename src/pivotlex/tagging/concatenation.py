"""Parts of a text, each with its own numbering, joined into one."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

import numpy as np

from pivotlex.compiled import Array
from pivotlex.errors import InputError

Value = TypeVar("Value", bound=Hashable)
# Tokens are numbered in 32 bits, and the distinct forms are held as Python objects.
MOST_TOKENS, MOST_FORMS = 2_000_000_000, 10_000_000


def concatenate(
    parts: Iterable[tuple[Iterable[Value], Array, Array, Array]],
) -> tuple[list[Value], Array, Array, Array]:
    """Takes and gives the fields of `TaggedText`.

    Values are numbered by their first use, so it does not matter where the parts were cut.
    """
    numbers: dict[Value, int] = {}
    tokens, spaced, offsets, total = [], [], [np.zeros(1, np.int64)], 0
    for kinds, own_tokens, own_spaced, own_offsets in parts:
        renumbered = np.array([numbers.setdefault(kind, len(numbers)) for kind in kinds], np.int32)
        tokens.append(renumbered[own_tokens])
        spaced.append(own_spaced)
        offsets.append(own_offsets[1:] + total)
        total += len(own_tokens)
        if total > MOST_TOKENS or len(numbers) > MOST_FORMS:
            raise InputError(
                f"one language of a corpus has more than {MOST_TOKENS:,} tokens or "
                f"{MOST_FORMS:,} distinct forms: give the corpus a `sample`"
            )
    return list(numbers), np.concatenate(tokens), np.concatenate(spaced), np.concatenate(offsets)
