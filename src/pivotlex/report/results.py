"""What one figure or table may read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pandas as pd

from pivotlex.evaluation.study import stack


@dataclass(frozen=True)
class Results:
    files: Mapping[str, Sequence[str]]
    lists: Mapping[str, Sequence[str]]
    """The directions to show, each with the names of its gold lists."""

    def table(self, name: str, **wanted: object) -> pd.DataFrame:
        """One kind of result, on the gold lists to show."""
        table = stack([pd.read_parquet(path) for path in self.files[name]])
        if "gold" in table:
            shown = [(each, gold) for each, names in self.lists.items() for gold in names]
            table = table[pd.MultiIndex.from_frame(table[["direction", "gold"]]).isin(shown)]
        return select(table, **wanted)

    def details(self, name: str) -> list[pd.DataFrame]:
        """One of the tables that a method saves beside its lexicon, for each lexicon to show."""
        return [pd.read_parquet(Path(each, f"{name}.parquet")) for each in self.files["details"]]

    def gold_names(self) -> list[str]:
        return list(dict.fromkeys(name for names in self.lists.values() for name in names))


def maker(kind: str) -> Any:
    """The function that makes a figure or table, from its name as `module.function`."""
    return resolve_name(f"pivotlex.report.{kind}")


def select(table: pd.DataFrame, **wanted: object) -> pd.DataFrame:
    """The rows that have the given values in the given columns."""
    for column, value in wanted.items():
        table = table[table[column] == value]
    return table
