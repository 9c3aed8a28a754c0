"""Exports a build's lexicon to a file. It never overwrites a file that was edited."""

import hashlib
import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pivotlex.errors import InputError
from pivotlex.export import glossaries, sheets
from pivotlex.export.domain import Domain, Order
from pivotlex.export.selection import Kind, Selection, select
from pivotlex.export.termbase import TBX_2, TBX_3, write_tbx
from pivotlex.lexicon.confidence import LEVELS, is_calibrated
from pivotlex.lookup.index import Index
from pivotlex.settings.locations import EXPORT_RECEIPTS


class Format(NamedTuple):
    suffix: str
    write: Callable[[Selection], tuple[bytes, int]]
    top_k: int | None
    is_trusted: bool = False
    """Whether a tool applies its pairs unchecked, so that doubtful ones are best left out."""


FORMATS = {
    "xlsx": Format(".xlsx", sheets.write_xlsx, 3),
    "csv": Format(".csv", sheets.write_csv, 3),
    "tbx": Format(".tbx", partial(write_tbx, TBX_2), 3, is_trusted=True),
    "tbx3": Format(".v3.tbx", partial(write_tbx, TBX_3), 3, is_trusted=True),
    "omegat": Format(".utf8", glossaries.write_omegat, 3, is_trusted=True),
    "deepl": Format(".deepl.tsv", glossaries.write_deepl, 1, is_trusted=True),
    "muse": Format(".muse.txt", glossaries.write_muse, None),
    "moses": Format(".lex.f2e", glossaries.write_moses, None),
}


class Exported(NamedTuple):
    path: Path
    pairs: int
    left_out: int
    """Pairs that passed the filters, but that the format cannot hold."""
    min_confidence: float
    unmeasured: int
    """Sources that were left out, or put last, because their termhood is unknown."""


def export(
    folder: Path,
    format_name: str | None = None,
    output: Path | None = None,
    *,
    min_confidence: float | None = None,
    top_k: int | None = None,
    only: Kind | None = None,
    min_termhood: float | None = None,
    min_consensus: float | None = None,
    sort: Order = "source",
    sample: int | None = None,
    direction: str | None = None,
    method: str | None = None,
) -> Exported:
    """The arguments are the options of `pivotlex export`."""
    name = _format_name(format_name, output)
    chosen = FORMATS[name]
    if sample and name not in ("xlsx", "csv"):
        raise InputError("a sample is a sheet to mark: use --format xlsx or csv")
    with Index.of(folder, direction) as index:
        method = method or index.about["method"]
        if min_confidence is None:
            is_cut = chosen.is_trusted and is_calibrated(method)
            min_confidence = LEVELS["medium"] if is_cut else -math.inf
        top_k = top_k or (1 if sample else chosen.top_k)
        domain = Domain(min_termhood, min_consensus, sort)
        selection = select(folder, index, method, min_confidence, top_k, only, domain)
    if sample:
        data, count = sheets.write_sample(selection, sample, as_csv=name == "csv")
    else:
        data, count = chosen.write(selection)
    if not count:
        raise InputError(f"the format {name} can hold none of these pairs: choose another")
    stem = f"{selection.direction}{'.sample' if sample else ''}"
    path = output or folder / "exports" / f"{stem}{chosen.suffix}"
    _write(path, data, folder / EXPORT_RECEIPTS)
    left_out = 0 if sample else len(selection.pairs) - count
    return Exported(path, count, left_out, min_confidence, selection.unmeasured)


def _format_name(given: str | None, output: Path | None) -> str:
    if given:
        fitting = [name for name in FORMATS if name == given.lower()]
    else:
        ending = output.name.lower() if output else ".xlsx"
        fitting = [name for name, each in FORMATS.items() if ending.endswith(each.suffix)]
    if not fitting:
        problem = f"unknown format '{given}'" if given else f"the name {output} implies no format"
        raise InputError(f"{problem}: give --format as one of {', '.join(FORMATS)}")
    return max(fitting, key=lambda name: len(FORMATS[name].suffix))


def _write(path: Path, data: bytes, receipts: Path) -> None:
    """Replaces only an unedited export, known by a receipt: a file named by its SHA-256."""

    def receipt(content: bytes) -> Path:
        return receipts / hashlib.sha256(content).hexdigest()

    if path.is_file() and (old := path.read_bytes()) != data and not receipt(old).exists():
        raise InputError(
            f"{path} was edited, or is no export from this folder, so it was left as it is: "
            "move it away, or name another file with --output"
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    with suppress(OSError):  # A build may be read-only; its exports are then never replaced.
        receipts.mkdir(parents=True, exist_ok=True)
        receipt(data).touch()
