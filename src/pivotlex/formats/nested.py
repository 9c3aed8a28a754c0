"""Arrays, sparse matrices and tables, nested in tuples and dicts, as a folder of plain files."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

_OUTLINE = "outline.json"


def save_nested(value: object, folder: Path) -> None:
    outline = _save(value, (folder / str(number) for number in count()))
    (folder / _OUTLINE).write_text(json.dumps(outline))


def load_nested(folder: Path) -> Any:
    """Arrays are mapped, so what is not used costs nothing. A named tuple comes back plain."""
    return _load(json.loads((folder / _OUTLINE).read_text()), folder)


def _save(value: object, paths: Iterator[Path]) -> list[Any]:
    match value:
        case dict():
            return ["dict", {key: _save(item, paths) for key, item in value.items()}]
        case tuple():
            return ["tuple", [_save(item, paths) for item in value]]
        case csr_array():
            return ["sparse", _save((value.data, value.indices, value.indptr), paths), value.shape]
        case pd.DataFrame():
            value.to_parquet(path := next(paths).with_suffix(".parquet"))
            return ["table", path.name]
        case np.ndarray() if value.dtype == object:
            return ["strings", _save(pd.DataFrame({"text": value}, dtype="str"), paths)]
        case np.ndarray():
            np.save(path := next(paths).with_suffix(".npy"), value)
            return ["array", path.name]
    raise TypeError(f"cannot save a {type(value).__name__}")


def _load(outline: list[Any], folder: Path) -> Any:
    match outline:
        case ["dict", items]:
            return {key: _load(item, folder) for key, item in items.items()}
        case ["tuple", items]:
            return tuple(_load(item, folder) for item in items)
        case ["sparse", arrays, shape]:
            return csr_array(_load(arrays, folder), tuple(shape))
        case ["table", name]:
            return pd.read_parquet(folder / name)
        case ["strings", table]:
            return _load(table, folder)["text"].to_numpy(object)
    # Copy-on-write, since a kernel would be compiled again for a read-only array.
    return np.asarray(np.load(folder / outline[1], mmap_mode="c"))
