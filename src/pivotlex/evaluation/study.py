"""Scores the lexicons of one direction of a study."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from pivotlex.evaluation.draws import is_query, scored_queries
from pivotlex.evaluation.gold import merge_gold, read_gold
from pivotlex.evaluation.outcomes import judge
from pivotlex.evaluation.queries import describe_queries, read_entries
from pivotlex.evaluation.scores import score_table
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.base import digest
from pivotlex.settings.codes import Direction, parse_direction
from pivotlex.settings.evaluation import Evaluation, GoldSource


def score_lexicons(inputs: Any, outputs: Any, settings: Mapping[str, Any]) -> None:
    """Writes the queries, each lexicon's outcomes on them, and its scores."""
    direction = parse_direction(settings["direction"])
    evaluation = Evaluation.model_validate(settings["evaluation"])
    sources, targets = (read_entries(path, "frequency") for path in inputs["vocabularies"])
    golds = [GoldSource.model_validate(gold) for gold in settings["gold"]]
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
    for path, run in zip(inputs["lexicons"], settings["runs"], strict=True):
        lexicon = read_lexicon(Path(path), direction)
        labels = {"method": run["method"], "variant": variant_name(run["variant"])}
        for name, queries in scored.items():
            judged = judge(lexicon, queries, evaluation.depth)
            signature = f"{run['signature']}|{_signature(queries, evaluation)}"
            outcomes.append(judged.assign(**labels))
            table = score_table(judged, evaluation)
            scores.append(_label(table, **labels, gold=name).assign(signature=signature))
    for name, tables in (("queries", lists.values()), ("outcomes", outcomes), ("scores", scores)):
        _label(stack(list(tables)), direction=str(direction)).to_parquet(outputs[name], index=False)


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
