"""Samples words by hashing, so that whether one is drawn does not depend on the others."""

import pandas as pd

from pivotlex.settings.base import digest
from pivotlex.settings.corpora import DictionarySource
from pivotlex.settings.evaluation import Evaluation, GoldSource


def hashed_fraction(key: str, draw: object) -> float:
    """A pseudo-random number, uniform from 0 to 1, that the key and the draw's name determine."""
    digits = digest(draw, key)
    return float(int(digits, 16) / 16 ** len(digits))


def is_query(key: str, source: DictionarySource) -> bool:
    """Whether a source word of a gold list is evaluated, rather than left for the seed."""
    share = source.share if isinstance(source, GoldSource) else 1
    return share == 1 or hashed_fraction(key, "share") < share


def scored_queries(queries: pd.DataFrame, settings: Evaluation) -> pd.DataFrame:
    """Those of a described list that the settings ask for. Terms are few, and never sampled."""
    if settings.attested_only:
        queries = queries[queries["attested"]]
    if not settings.sample or queries.empty:
        return queries
    fractions = queries["source"].map(lambda key: hashed_fraction(key, settings.sample_seed))
    places = fractions.groupby([queries["kind"], queries["band"]]).rank(method="first")
    return queries[(places <= settings.sample) | (queries["kind"] == "term")]
