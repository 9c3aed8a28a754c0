"""Scores the lexicons of one direction of a study."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from pivotlex.evaluation.draws import is_query, scored_queries
from pivotlex.evaluation.gold import merge_gold, read_gold
from pivotlex.evaluation.outcomes import query_outcomes
from pivotlex.evaluation.queries import describe_queries, read_by_key
from pivotlex.evaluation.runs import Run
from pivotlex.evaluation.scores import score_table
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.base import digest
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import Evaluation, GoldSource


def score_lexicons(
    runs: Sequence[Run], golds: Sequence[GoldSource], evaluation: Evaluation
) -> dict[str, pd.DataFrame]:
    """The `queries`, and each lexicon's `outcomes` and `scores`. The runs share vocabularies."""
    direction = runs[0].direction
    sources, targets = (
        read_by_key(*each, "frequency")
        for each in zip(runs[0].vocabularies, direction, strict=True)
    )
    lists = {
        name: describe_queries(
            merge_gold([_read_queries(gold, direction) for gold in golds if gold.name == name]),
            name,
            sources,
            targets,
            evaluation.bands,
        )
        for name in dict.fromkeys(gold.name for gold in golds)
    }
    scored = {name: scored_queries(listed, evaluation) for name, listed in lists.items()}
    outcomes, scores = [], []
    for run in runs:
        lexicon = read_lexicon(Path(run.lexicon), direction)
        labels = {"method": run.method, "variant": variant_name(run.variant)}
        for name, queries in scored.items():
            answered = query_outcomes(lexicon, queries, evaluation.depth, direction)
            signature = f"{run.signature}|{_signature(queries, evaluation)}"
            outcomes.append(answered.assign(**labels))
            table = score_table(answered, evaluation)
            scores.append(_label(table, **labels, gold=name).assign(signature=signature))
    parts = {"queries": list(lists.values()), "outcomes": outcomes, "scores": scores}
    return {name: _label(stack(each), direction=str(direction)) for name, each in parts.items()}


def stack(tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Joins tables end to end. Empty ones are left out, since their columns have no types."""
    return pd.concat([table for table in tables if len(table)] or tables[:1], ignore_index=True)


def _read_queries(gold: GoldSource, direction: Direction) -> pd.DataFrame:
    listed = read_gold(gold, direction)
    return listed.loc[[is_query(key, gold) for key in listed["source"]]]


def _label(table: pd.DataFrame, **labels: str) -> pd.DataFrame:
    return table.assign(**labels)[[*labels, *table.columns]]


def variant_name(variant: Mapping[str, object]) -> str:
    return ", ".join(f"{setting}={value}" for setting, value in sorted(variant.items()))


def _signature(queries: pd.DataFrame, evaluation: Evaluation) -> str:
    gold = digest(queries["source"].tolist(), queries["translations"].tolist())
    bands = ",".join(map(str, evaluation.bands.values()))
    bootstrap = ",".join(map(str, evaluation.bootstrap.model_dump().values()))
    return f"gold:{gold}|bands:{bands}|yield:{evaluation.trusted_precision}|bootstrap:{bootstrap}"
