"""Gold and seed lists from catalogues: two translations of one short message are a pair."""

import zlib

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.tagging.text import UNTAGGED
from pivotlex.terms.units import Units

_SEED_SHARE = 1 / 3


def message_lists(
    source: Units, target: Units, lines: tuple[Array, Array]
) -> dict[str, pd.DataFrame]:
    """`words`, `terms` and `seed`, from the lines that translate the same message.

    A source belongs to one of the three only.
    """
    left, right = _noun_phrases(source, lines[0]), _noun_phrases(target, lines[1])
    pairs = left.join(right["text"].rename("target"), how="inner").rename(
        columns={"text": "source"}
    )
    draws = np.array([zlib.crc32(key.encode()) / 2**32 for key in pairs["key"]])
    is_term = pairs.groupby("key")["words"].transform("min") > 1
    kinds = np.where(draws < _SEED_SHARE, "seed", np.where(is_term, "terms", "words"))
    columns = ["source", "target"]
    return {
        name: pairs.loc[kinds == name, columns].drop_duplicates().sort_values(columns)
        for name in ("words", "terms", "seed")
    }


def _noun_phrases(units: Units, lines: Array) -> pd.DataFrame:
    """The lines that are one noun or one term, by their place in `lines`."""
    found = units.table.reindex(units.line_unit[lines]).reset_index(drop=True)
    fits_pattern = (found["words"] == 1) | (found["pattern"] != "")
    return found[found["pos"].isin(["NOUN", UNTAGGED]) & fits_pattern]
