"""Outcomes: what a lexicon answers to each query."""

from collections import defaultdict

import numpy as np
import pandas as pd

from pivotlex.lexicon.table import COLUMNS, Lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.languages import spellings


def query_outcomes(
    lexicon: Lexicon, queries: pd.DataFrame, depth: int, direction: Direction | None = None
) -> pd.DataFrame:
    """Adds `candidates`, the `score` of the first, and the `rank` of the first right one or 0."""
    found = _rankings(lexicon, set(queries["source"]), depth, direction)
    rankings = [found.get(source, {}) for source in queries["source"]]
    ranks = [
        next((rank for rank, target in enumerate(ranking, 1) if target in right), 0)
        for ranking, right in zip(rankings, queries["translations"], strict=True)
    ]
    return queries.assign(
        candidates=pd.Series(map(list, rankings), index=queries.index, dtype=object),
        score=np.array([next(iter(ranking.values()), np.nan) for ranking in rankings], dtype=float),
        rank=np.array(ranks, dtype=int),
    )


def _rankings(
    lexicon: Lexicon, wanted: set[str], depth: int, direction: Direction | None
) -> dict[str, dict[str, float]]:
    """Each wanted source's targets and scores, best first. Sources that fold alike share a list."""
    entries, (own, other) = lexicon.entries, spellings(direction)
    sources = entries["source"].unique().tolist()
    keys = {text: key for text in sources if (key := own.loose_key(text)) in wanted}
    asked = entries[entries["source"].isin(list(keys))]
    rows = zip(*(asked[column].tolist() for column in COLUMNS), strict=True)
    rankings: dict[str, dict[str, float]] = defaultdict(dict)
    for source, _, negated_score, target in sorted(
        (keys[source], rank, -score, other.loose_key(target))
        for source, target, rank, score in rows
    ):
        if len(rankings[source]) < depth:
            rankings[source].setdefault(target, -negated_score)
    return rankings
