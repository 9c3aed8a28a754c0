"""Entries' keys for whole columns, and the entry that a typed word stands for."""

from collections.abc import Callable, Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pivotlex.settings.spelling import Spelling


def keyed(texts: pd.Series, key: Callable[[str], str]) -> pd.Series:
    """Calls `key` once for each distinct text."""
    numbers, distinct = pd.factorize(texts)
    keys = pd.array(list(map(key, distinct.tolist())), "str")
    return pd.Series(keys.take(numbers), texts.index)


def locate(texts: Iterable[str], keys: pd.Index, spelling: Spelling) -> NDArray[np.intp]:
    """Each text's place in the distinct `keys`, or -1. Its exact key goes before a loose one."""
    typed = pd.Series(list(texts), dtype="str")
    places: NDArray[np.intp] = keys.get_indexer(keyed(typed, spelling.key))
    if (places < 0).any() and (spelling.loose or spelling.noun_capitals):
        place_of = {spelling.loose_key(key): n for n, key in enumerate(keys.tolist())}
        places[places < 0] = keyed(typed[places < 0], spelling.loose_key).map(place_of).fillna(-1)
    return places
