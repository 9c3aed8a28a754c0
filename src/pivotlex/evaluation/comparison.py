"""Whether one lexicon beats another on the same queries."""

import numpy as np
import pandas as pd

from pivotlex.evaluation.scores import query_metrics
from pivotlex.metrics.resampling import estimate, paired_p_value
from pivotlex.settings.evaluation import Evaluation


def compare(
    first: pd.DataFrame,
    second: pd.DataFrame,
    measures: dict[str, tuple[str, int]],
    settings: Evaluation,
) -> pd.DataFrame:
    """The second's outcomes minus the first's, with an interval and a paired test's p-value.

    `measures` gives each row's name its metric and rank.
    """
    before, after = (query_metrics(outcomes, settings.depth) for outcomes in (first, second))
    differences = np.column_stack(
        [(after[metric] - before[metric])[:, rank - 1] for metric, rank in measures.values()]
    )
    queries = len(differences)
    mean = estimate(lambda weights: weights @ differences / queries, queries, settings.bootstrap)
    p_values = [paired_p_value(column, settings.bootstrap.seed) for column in differences.T]
    return pd.DataFrame(mean._asdict() | {"p": p_values}, index=list(measures))


def shared_queries(first: pd.DataFrame, second: pd.DataFrame) -> list[pd.DataFrame]:
    """Two lexicons' outcomes on the queries that both were scored on, in the same order.

    Methods that read different text are attested for different words.
    """
    shared = sorted(set(first["source"]) & set(second["source"]))
    return [
        each.drop_duplicates("source").set_index("source").loc[shared] for each in (first, second)
    ]
