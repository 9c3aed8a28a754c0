"""The headline scores of lexicon files, as `pivotlex evaluate` shows them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from pivotlex.errors import InputError
from pivotlex.evaluation.comparison import compare
from pivotlex.evaluation.gold import merge_gold, read_gold
from pivotlex.evaluation.outcomes import query_outcomes
from pivotlex.evaluation.scores import score_table
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import DictionarySource
from pivotlex.settings.evaluation import Evaluation

TESTED = {
    "acc@1": ("accuracy", 1),
    "acc@5": ("accuracy", 5),
    "acc@20": ("accuracy", 20),
    "mrr": ("mrr", 20),
}
SHOWN = TESTED | {"yield": ("yield", 1), "coverage": ("coverage", 1)}


def summarise(
    gold: Path | Sequence[Path],
    lexicons: Sequence[Path],
    splits: Sequence[str] = (),
    direction: Direction | None = None,
) -> dict[str, Any]:
    """Each lexicon's scores by band and, for two lexicons, the second's lead over the first."""
    settings = Evaluation()
    parts = []
    for path in [gold] if isinstance(gold, Path) else dict.fromkeys(gold):
        source = DictionarySource.model_validate({"path": path, "splits": splits})
        parts.append(read_gold(source, direction))
        if parts[-1].empty:
            raise InputError(f"{path} holds no queries")
    queries = merge_gold(parts)
    outcomes = [
        query_outcomes(read_lexicon(path, direction), queries, settings.depth, direction)
        for path in lexicons
    ]
    summary: dict[str, Any] = {
        "lexicons": [
            {"path": str(path), "bands": _by_band(score_table(scored, settings))}
            for path, scored in zip(lexicons, outcomes, strict=True)
        ]
    }
    if len(outcomes) == 2:
        summary["difference"] = {
            row.Index: {
                "value": _rounded(row.Index, row.value),
                "interval": [_rounded(row.Index, row.low), _rounded(row.Index, row.high)],
                "p": round(row.p, 4),
            }
            for row in compare(outcomes[0], outcomes[1], TESTED, settings).itertuples()
        }
    return summary


def _by_band(table: pd.DataFrame) -> dict[str, dict[str, Any]]:
    bands = {}
    for band, scores in table.groupby("band", sort=False):
        by_measure = {(row.metric, row.rank): row for row in scores.itertuples()}
        rows = {name: by_measure[key] for name, key in SHOWN.items() if key in by_measure}
        bands[band] = {
            "n": int(scores["queries"].iloc[0]),
            **{name: _rounded(name, row.value) for name, row in rows.items()},
            "intervals": {
                name: [_rounded(name, row.low), _rounded(name, row.high)]
                for name, row in rows.items()
            },
        }
    return bands


def _rounded(name: str, share: float) -> float:
    """MRR as a fraction and the others in per cent, as is the custom."""
    # The inner rounding removes the product's error, which would tip exact halves.
    return round(share, 3) if name == "mrr" else round(round(100 * share, 10), 1)
