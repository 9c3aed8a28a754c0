"""One table of the default method's accuracy on several benchmarks."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.evaluation.study import stack
from pivotlex.lexicon.confidence import LEVELS
from pivotlex.metrics.confidence import trusted_yield
from pivotlex.settings.evaluation import RARE, Evaluation


def accuracy_table(names: Sequence[str], outcomes: Sequence[Path]) -> pd.DataFrame:
    """In per cent: a row for each benchmark, gold list and direction, then their `mean`."""
    table = stack(
        [pd.read_parquet(path).assign(benchmark=n) for n, path in zip(names, outcomes, strict=True)]
    )
    parts = []
    for (name, gold), own in table[table["band"] != RARE].groupby(
        ["benchmark", "gold"], sort=False
    ):
        rows = {each: _measures(queries) for each, queries in own.groupby("direction", sort=False)}
        part = pd.DataFrame.from_dict(rows, "index")
        part.loc["mean"] = part.mean()
        part = part.round(1).astype({"queries": int}).reset_index(names="direction")
        parts.append(part.assign(benchmark=name, gold=gold)[["benchmark", "gold", *part.columns]])
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=["benchmark"])


def _measures(outcomes: pd.DataFrame) -> dict[str, float]:
    """`delivered` and `precision` are about the first answers that a default export keeps."""
    ranks, scores = outcomes["rank"], outcomes["score"].to_numpy()
    is_right, is_kept = ranks.to_numpy() == 1, scores >= LEVELS["medium"]
    precision, weights = Evaluation().trusted_precision, np.ones((1, len(ranks)))
    shares = {
        **{f"acc@{depth}": ranks.between(1, depth).mean() for depth in (1, 5, 20)},
        "yield": trusted_yield(scores, is_right, precision, weights)[0],
        "delivered": (is_right & is_kept).mean(),
        "precision": (is_right & is_kept).sum() / max(is_kept.sum(), 1),
        "coverage": np.isfinite(scores).mean(),
    }
    return {"queries": len(ranks)} | {name: 100 * share for name, share in shares.items()}
