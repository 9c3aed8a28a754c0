"""The tidy table of scores: one row for each subset of the queries, metric and rank."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from pivotlex.metrics.confidence import Flags, trusted_yield
from pivotlex.metrics.ranks import Floats, rank_metrics
from pivotlex.metrics.resampling import Estimate, estimate
from pivotlex.settings.evaluation import ALL, Evaluation

SUBSET = ("kind", "band", "pos")
COLUMNS = (*SUBSET, "queries", "metric", "rank", *Estimate._fields)


def query_metrics(outcomes: pd.DataFrame, depth: int) -> dict[str, Floats]:
    """Every metric that is a mean over queries, as a queries × ranks matrix."""
    translations, candidates = outcomes["translations"], outcomes["candidates"].tolist()
    rated = "rates" in outcomes
    if rated:
        pairs = zip(translations, outcomes["rates"], strict=True)
        answers = [dict(zip(texts, rates, strict=True)) for texts, rates in pairs]
    else:
        answers = [dict.fromkeys(texts, 0.0) for texts in translations]
    metrics = rank_metrics(candidates, answers, depth)
    if not rated:
        del metrics["rated-recall"]
    answered = [len(each) > 0 for each in candidates]
    return metrics | {"coverage": np.array(answered, float)[:, None]}


def score_table(outcomes: pd.DataFrame, settings: Evaluation) -> pd.DataFrame:
    """Scores one lexicon's outcomes on one gold list. An empty subset has no rows."""
    metrics = query_metrics(outcomes, settings.depth)
    labels = [
        (name, rank + 1) for name, matrix in metrics.items() for rank in range(matrix.shape[1])
    ] + [("yield", 1)]
    values = np.hstack(list(metrics.values()))
    scores, right = outcomes["score"].to_numpy(), outcomes["rank"].to_numpy() == 1
    rows = [
        (*subset, int(chosen.sum()), *label, *numbers)
        for subset, chosen in _subsets(outcomes, settings.bands)
        for label, *numbers in zip(
            labels, *_estimate(values[chosen], scores[chosen], right[chosen], settings), strict=True
        )
    ]
    table = pd.DataFrame(rows, columns=COLUMNS)
    lacks_scores = metrics["coverage"].any() and np.isnan(scores).all()
    return table[table["metric"] != "yield"] if lacks_scores else table


def _estimate(values: Floats, scores: Floats, right: Flags, settings: Evaluation) -> Estimate:
    def statistic(weights: Floats) -> Floats:
        trusted = trusted_yield(scores, right, settings.trusted_precision, weights)
        return np.column_stack([weights @ values / len(values), trusted])

    return estimate(statistic, len(values), settings.bootstrap)


def _subsets(
    outcomes: pd.DataFrame, bands: dict[str, int]
) -> Iterator[tuple[tuple[str, str, str], Flags]]:
    """Kinds crossed with bands, then parts of speech; the first subset is all the queries."""
    labels = outcomes.reindex(columns=list(SUBSET), fill_value=ALL)
    kinds, found_bands, tags = (sorted(set(labels[column]) - {ALL}) for column in SUBSET)
    found_bands.sort(key=lambda band: -bands.get(band, -1))
    subsets = [(kind, band, ALL) for kind in (ALL, *kinds) for band in (ALL, *found_bands)]
    cells = labels.to_numpy(dtype=str)
    for subset in subsets + [(ALL, ALL, tag) for tag in tags]:
        chosen = ((cells == np.array(subset)) | (np.array(subset) == ALL)).all(axis=1)
        if chosen.any():
            yield subset, chosen
