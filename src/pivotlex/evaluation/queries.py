"""Queries: gold entries with what the corpora say about them."""

from pathlib import Path

import pandas as pd

from pivotlex.lexicon.keys import keyed
from pivotlex.metrics.ranks import frequency_rates
from pivotlex.settings.evaluation import RARE, TERM_LIST
from pivotlex.settings.languages import language

UNKNOWN_POS = "unknown"


def read_by_key(path: str | Path, code: str, weight: str) -> pd.DataFrame:
    """A vocabulary or contexts file, by entry key. Of rows with one key, that with the greatest
    `weight` is kept, and their frequencies are added."""
    entries = pd.read_parquet(path).sort_values([weight, "text"], ascending=[False, True])
    entries.index = pd.Index(keyed(entries["text"], language(code).spelling.loose_key))
    if "frequency" in entries:
        entries["frequency"] = entries["frequency"].groupby(level=0).transform("sum")
    return entries[~entries.index.duplicated()]


def describe_queries(
    gold: pd.DataFrame,
    name: str,
    sources: pd.DataFrame,
    targets: pd.DataFrame,
    bands: dict[str, int],
) -> pd.DataFrame:
    """Adds frequency, band, part of speech, kind and the translations' rates to a gold list."""
    known = sources.reindex(gold["source"]).set_axis(gold.index)
    frequency = known["frequency"].fillna(0).astype(int)
    target_frequency = targets["frequency"].to_dict()
    counts = [[target_frequency.get(text, 0) for text in texts] for texts in gold["translations"]]
    is_term = (known["words"] > 1) | gold["source"].str.contains(" ") | (name == TERM_LIST)
    return gold.assign(
        gold=name,
        frequency=frequency,
        band=gold["band"] if "band" in gold else [_band(count, bands) for count in frequency],
        pos=known["pos"].astype(object).fillna(UNKNOWN_POS),
        kind=is_term.map({True: "term", False: "word"}),
        rates=[frequency_rates(each) for each in counts],
        attested=(frequency > 0) & pd.Series(map(any, counts), index=gold.index, dtype=bool),
    )


def _band(frequency: int, bands: dict[str, int]) -> str:
    reached = [name for name, lowest in bands.items() if frequency >= lowest]
    return max(reached, key=bands.__getitem__, default=RARE)
