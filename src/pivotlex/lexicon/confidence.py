"""Confidence levels: high, medium and low, by score."""

import math

CALIBRATED_METHOD = "ranked"
LEVELS = {"high": 0.8, "medium": 0.5, "low": -math.inf}
"""Each level's least score."""


def level_of(score: float) -> str:
    return next(name for name, least in LEVELS.items() if score >= least)


def is_calibrated(method: str) -> bool:
    """Whether its scores are probabilities. Other methods' scores only order the targets."""
    return method == CALIBRATED_METHOD
