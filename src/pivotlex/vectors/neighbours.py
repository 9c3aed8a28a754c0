"""Nearest neighbours of sparse vectors, a block of rows at a time."""

from typing import Literal

import numpy as np
from scipy.sparse import csr_array, vstack

from pivotlex.compiled import Array, blocks, kernel, ordered_map
from pivotlex.progress import progress
from pivotlex.vectors.sparse import Parts, distributions, parts, unit_rows, with_values

Similarity = Literal["cosine", "jaccard", "dice", "city-block", "dot"]
_BLOCK_ROWS = 1000


def nearest(
    sources: csr_array, targets: csr_array, k: int, similarity: Similarity, threads: int
) -> csr_array:
    """Each source's `k` best scores, in the columns of their targets. Ties go to the first.

    Values are not negative. Weighted Jaccard is Σ min(s, t) / Σ max(s, t), and Dice is
    2 Σ min(s, t) / Σ (s + t). City-block is 1 − Σ |s − t| / 2, for vectors scaled to sum to one
    (Rapp 1999), which is their Dice.
    """
    if similarity == "city-block":
        return nearest(distributions(sources), distributions(targets), k, "dice", threads)
    if similarity == "dice":
        jaccard = nearest(sources, targets, k, "jaccard", threads)
        return with_values(jaccard, 2 * jaccard.data / (1 + jaccard.data))
    if similarity == "cosine":
        sources, targets = unit_rows(sources), unit_rows(targets)
    index = parts(targets.T.tocsr())
    target_sums = targets.sum(axis=1).astype(np.float32)

    def search(rows: slice) -> csr_array:
        block = parts(sources[rows])
        columns, scores = _search(block, index, target_sums, k, similarity == "jaccard")
        found = scores > 0
        indptr = np.concatenate([[0], np.cumsum(found.sum(axis=1))]).astype(np.int32)
        return csr_array((scores[found], columns[found], indptr), (len(found), len(target_sums)))

    row_blocks = blocks(sources.shape[0], _BLOCK_ROWS)
    results = progress(ordered_map(search, row_blocks, threads), "Comparing", len(row_blocks))
    return vstack(list(results), format="csr")


def strongest_product(left: csr_array, right: csr_array, k: int) -> csr_array:
    """Each row's `k` greatest values of `left @ right`, without ever holding the rest."""
    return nearest(left, right.T, k, "dot", threads=1)


@kernel
def _search(
    sources: Parts, index: Parts, target_sums: Array, k: int, jaccard: bool
) -> tuple[Array, Array]:
    (source_ptr, features, weights), (index_ptr, postings, posting_weights) = sources, index
    count = len(source_ptr) - 1
    best, best_scores = np.zeros((count, k), np.int32), np.zeros((count, k), np.float32)
    totals = np.zeros(len(target_sums), np.float32)
    touched = np.empty(len(target_sums) + 1, np.uint32)
    for row in range(count):
        found = 0
        for place in range(source_ptr[row], source_ptr[row + 1]):
            weight = weights[place]
            start, end = index_ptr[features[place]], index_ptr[features[place] + 1]
            for posting in range(np.uint64(start), np.uint64(end)):
                target, other = postings[posting], posting_weights[posting]
                before = totals[target]
                totals[target] = before + (min(weight, other) if jaccard else weight * other)
                touched[found] = target
                found += (before == 0) & (totals[target] > 0)
        own_sum = weights[source_ptr[row] : source_ptr[row + 1]].sum()
        for target in touched[:found]:
            score, totals[target] = totals[target], 0
            if jaccard:
                score /= own_sum + target_sums[target] - score
            if score >= best_scores[row, k - 1]:
                insert_best(best[row], best_scores[row], target, score)
    return best, best_scores


@kernel
def insert_best(best: Array, scores: Array, target: int, score: float) -> None:
    place = len(best)
    while place > 0 and (
        score > scores[place - 1] or (score == scores[place - 1] and target < best[place - 1])
    ):
        place -= 1
        if place + 1 < len(best):
            best[place + 1], scores[place + 1] = best[place], scores[place]
    if place < len(best):
        best[place], scores[place] = target, score
