"""Tables 5.1–5.3 of the thesis, from the details of a comparable-text method's lexicons."""

import pandas as pd

from pivotlex.report.results import Results
from pivotlex.settings.codes import parse_direction


def texts(results: Results) -> pd.DataFrame:
    """Tables 4.1 and 5.1."""
    table = _languages(results)[["language", "sentences", "types", "tokens"]]
    return table.assign(tokens_per_sentence=(table["tokens"] / table["sentences"]).round(1))


def nouns(results: Results) -> pd.DataFrame:
    """Table 5.2."""
    return _languages(results).drop(columns="sentences")


def seeds(results: Results) -> pd.DataFrame:
    """Table 5.3."""
    tables = pd.concat(results.details("seed"), keys=list(results.lists), names=["direction"])
    return tables.reset_index("direction")


def _languages(results: Results) -> pd.DataFrame:
    tables = [
        table.set_axis(pd.Index(parse_direction(direction), name="language"))
        for direction, table in zip(results.lists, results.details("texts"), strict=True)
    ]
    return pd.concat(tables).reset_index().drop_duplicates("language")
