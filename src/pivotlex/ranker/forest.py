"""A booster's trees, laid out to score many rows at once.

XGBoost walks each row down each tree. Here each split is applied to a tile of rows, which does more
comparisons but makes them vector instructions, and so takes a fraction of the time.
"""

import json
from typing import Any, NamedTuple

import numpy as np
import xgboost

from pivotlex.compiled import Array, kernel

_TILE_ROWS = 512
_PADDING = 16  # keeps the features of a tile from competing for the same cache lines


class Forest(NamedTuple):
    """Leaves are numbered from left to right. A node is identified by the first leaf below it."""

    splits: Array
    """Parents first: feature, first leaf, first leaf on the right, whether NaN goes left."""
    thresholds: Array
    bounds: Array
    """Where each tree's splits start. A tree has one leaf more than it has splits."""
    leaves: Array
    base: np.float32

    @classmethod
    def of(cls, booster: xgboost.Booster) -> "Forest":
        learner = json.loads(booster.save_raw("json"))["learner"]
        splits: list[list[int]] = []
        thresholds, bounds, leaves = list[float](), [0], list[float]()

        def visit(tree: dict[str, Any], node: int) -> None:
            value = tree["split_conditions"][node]
            if tree["left_children"][node] < 0:
                leaves.append(value)
                return
            split = [tree["split_indices"][node], len(leaves), 0, tree["default_left"][node]]
            splits.append(split)
            thresholds.append(value)
            visit(tree, tree["left_children"][node])
            split[2] = len(leaves)
            visit(tree, tree["right_children"][node])

        for tree in learner["gradient_booster"]["model"]["trees"]:
            visit(tree, 0)
            bounds.append(len(splits))
        prior = float(learner["learner_model_param"]["base_score"].strip("[]"))
        return cls(
            np.array(splits, np.int32).reshape(-1, 4),
            np.array(thresholds, np.float32),
            np.array(bounds),
            np.array(leaves, np.float32),
            np.float32(np.log(prior / (1 - prior))),
        )

    def log_odds(self, features: list[Array]) -> Array:
        """`features` are in the booster's order."""
        count = len(features[0])
        width = -(-count // _TILE_ROWS) * _TILE_ROWS + _PADDING
        matrix = np.empty((len(features), width), np.float32)
        np.stack(features, out=matrix[:, :count], casting="unsafe")
        matrix[:, count:] = 0
        return _sum_leaves(self, matrix)[:count]


@kernel
def _sum_leaves(forest: Forest, matrix: Array) -> Array:
    splits, thresholds, bounds, leaves, base = forest
    totals = np.full(matrix.shape[1] - _PADDING, base, np.float32)
    places = np.empty(_TILE_ROWS, np.int32)
    for start in range(np.uint64(0), np.uint64(len(totals)), np.uint64(_TILE_ROWS)):
        for tree in range(len(bounds) - 1):
            places[:] = bounds[tree] + tree
            for split in range(bounds[tree], bounds[tree + 1]):
                feature, here = np.uint32(splits[split, 0]), splits[split, 1]
                step, least = np.int32(splits[split, 2] - here), thresholds[split]
                nan_goes_left = splits[split, 3] > 0
                for row in range(np.uint64(_TILE_ROWS)):
                    value = matrix[feature, start + row]
                    goes_right = value >= least if nan_goes_left else not value < least
                    places[row] += step * ((places[row] == here) & goes_right)
            for row in range(np.uint64(_TILE_ROWS)):
                totals[start + row] += leaves[np.uint32(places[row])]
    return totals
