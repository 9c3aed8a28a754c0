"""The phrase pairs and the tuples of aligned sentences.

Both are rows of source start, source size, target start and target size, with words numbered
through the whole corpus.
"""

from typing import NamedTuple

import numpy as np

from pivotlex.compiled import Array, kernel
from pivotlex.translation.text.tokenised import TokenisedText

MONOTONE, SWAP, DISCONTINUOUS = range(3)
_NOWHERE = np.iinfo(np.int32).max


class LinkRanges(NamedTuple):
    """The first and last position that each word is linked to. Unlinked words have `last` -1."""

    first: Array
    last: Array
    offsets: Array

    @classmethod
    def of(cls, text: TokenisedText, own_ends: Array, other_ends: Array) -> "LinkRanges":
        first, last = (np.full(len(text.words), value, np.int32) for value in (_NOWHERE, -1))
        np.minimum.at(first, own_ends, other_ends)
        np.maximum.at(last, own_ends, other_ends)
        return cls(first, last, text.offsets)


def phrase_pairs(source: LinkRanges, target: LinkRanges, max_words: int) -> Array:
    """Every pair of spans that has a link inside and none leaving it (Koehn et al. 2003)."""
    count = _phrase_pairs(source, target, max_words, np.empty((0, 4), np.int32))
    spans = np.empty((count, 4), np.int32)
    _phrase_pairs(source, target, max_words, spans)
    return spans


@kernel
def _phrase_pairs(source: LinkRanges, target: LinkRanges, max_words: int, spans: Array) -> int:
    """Counts the pairs, and fills in as many as there is room for."""
    count = 0
    for line in range(len(source.offsets) - 1):
        for start in range(source.offsets[line], source.offsets[line + 1]):
            low, high = _NOWHERE, -1
            for end in range(start + 1, min(start + max_words, source.offsets[line + 1]) + 1):
                low, high = min(low, source.first[end - 1]), max(high, source.last[end - 1])
                is_closed = 0 <= high < low + max_words
                for word in range(low, high + 1 if is_closed else low):
                    is_closed &= target.first[word] >= start and target.last[word] < end
                if not is_closed:
                    continue
                # Unlinked words beside the target span may join it.
                for left in range(low, max(target.offsets[line] - 1, high - max_words), -1):
                    if left < low and target.last[left] >= 0:
                        break
                    for right in range(high, min(target.offsets[line + 1], left + max_words)):
                        if right > high and target.last[right] >= 0:
                            break
                        if count < len(spans):
                            spans[count, 0], spans[count, 1] = start, end - start
                            spans[count, 2], spans[count, 3] = left, right + 1 - left
                        count += 1
    return count


def tuples(source: LinkRanges, target: LinkRanges) -> Array:
    """The unique monotone segmentation into the smallest units (Mariño et al. 2006).

    An unlinked source word is a tuple with no target. An unlinked target word joins the next
    tuple that has one, or the sentence's last tuple.
    """
    sizes = np.diff(source.offsets)
    reached = np.maximum(source.last + 1, np.repeat(target.offsets[:-1], sizes))
    reached[source.offsets[1:] - 1] = target.offsets[1:]
    reached = np.maximum.accumulate(reached)
    still_linked = np.minimum.accumulate(source.first[::-1])[::-1]
    ends = np.flatnonzero(reached <= np.append(still_linked[1:], _NOWHERE))
    cuts = [np.append(0, side) for side in (ends + 1, reached[ends])]
    columns = [column for side in cuts for column in (side[:-1], np.diff(side))]
    return np.stack(columns, axis=1).astype(np.int32)


def orientations(spans: Array, source: LinkRanges, target: LinkRanges) -> tuple[Array, Array]:
    """Each pair's orientation to the previous and to the next target word, as in Moses."""
    start, end = spans[:, 0], spans[:, 0] + spans[:, 1]
    left, right = spans[:, 2], spans[:, 2] + spans[:, 3]
    # The links of the words before and after each gap. A sentence's edges link to each other.
    first_before, last_before = np.append(_NOWHERE, target.first), np.append(-1, target.last)
    first_before[target.offsets], last_before[target.offsets] = _NOWHERE, source.offsets - 1
    first_after, last_after = np.append(target.first, _NOWHERE), np.append(target.last, -1)
    first_after[target.offsets], last_after[target.offsets] = source.offsets, -1

    def kind(is_monotone: Array, is_swap: Array) -> Array:
        return np.where(is_monotone, np.int8(MONOTONE), np.int8(DISCONTINUOUS) - is_swap)

    return (
        kind(last_before[left] == start - 1, first_before[left] == end),
        kind(first_after[right] == end, last_after[right] == start - 1),
    )
