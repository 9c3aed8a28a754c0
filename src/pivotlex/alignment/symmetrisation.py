"""One set of links from the two directions' (grow-diag-final-and; Koehn, Och and Marcu 2003)."""

import numpy as np

from pivotlex.alignment.links import Links
from pivotlex.compiled import Array, kernel

_LIKELY = 0.5


def symmetrise(links: Links) -> tuple[Array, Array]:
    """The left and the right word of each link that is kept."""
    votes = (links.forward > _LIKELY).astype(np.int8) + (links.backward > _LIKELY)
    taken = [np.zeros(side.max(initial=0) + 1, bool) for side in (links.left, links.right)]
    kept = votes == 2
    taken[0][links.left[kept]] = taken[1][links.right[kept]] = True
    _grow(links, votes, kept, taken[0], taken[1])
    return links.left[kept], links.right[kept]


@kernel
def _grow(links: Links, votes: Array, kept: Array, left_taken: Array, right_taken: Array) -> None:
    left, right = links.left, links.right
    for line in range(len(links.offsets) - 1):
        first, last = links.offsets[line], links.offsets[line + 1]
        growing = True
        while growing:
            growing = False
            for link in range(first, last):
                i, j = left[link], right[link]
                if votes[link] == 0 or (left_taken[i] and right_taken[j]):
                    continue
                for other in range(first, last):
                    if kept[other] and abs(left[other] - i) <= 1 and abs(right[other] - j) <= 1:
                        kept[link] = left_taken[i] = right_taken[j] = growing = True
                        break
        for link in range(first, last):
            if votes[link] and not (left_taken[left[link]] or right_taken[right[link]]):
                kept[link] = left_taken[left[link]] = right_taken[right[link]] = True
