"""Precision without a gold list, from a blind sample that is stratified by confidence."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

from pivotlex.errors import InputError
from pivotlex.lexicon.confidence import LEVELS, level_of
from pivotlex.lexicon.marks import MarkedRow
from pivotlex.settings.languages import UNKNOWN_LANGUAGE, language

_Z = NormalDist().inv_cdf(0.975)
_NAMES = list(LEVELS)


def draw_sample(pairs: Sequence[tuple[str, str, float]], size: int) -> list[tuple[str, str, str]]:
    """As many (source, target, code) from each level as it can, the same every time.

    The code holds the level and its size, masked, so that a marked sheet is all that is needed
    to evaluate it and yet tells the reviewer nothing.
    """
    strata = defaultdict(list)
    for source, target, score in pairs:
        strata[level_of(score)].append((source, target))
    if size < len(strata):
        raise InputError(f"a sample needs a pair of each level: ask for {len(strata)} or more")
    drawn: list[tuple[str, str, str]] = []
    # The smallest level comes first, so that larger ones can fill its unused share.
    for done, level in enumerate(sorted(strata, key=lambda level: (len(strata[level]), level))):
        share = (size - len(drawn)) // (len(strata) - done)
        stratum = len(strata[level]) * len(LEVELS) + _NAMES.index(level)
        for pair in sorted(strata[level], key=lambda pair: _hash("draw", *pair))[:share]:
            drawn.append((*pair, f"s{stratum ^ _hash('mask', *pair):016x}"))
    return sorted(drawn, key=lambda row: _hash("order", *row))


def _key(text: str) -> str:
    """The same in every language, since the codes in stored sheets are made from it."""
    return language(UNKNOWN_LANGUAGE).spelling.key(text)


def _hash(*texts: str) -> int:
    return int.from_bytes(hashlib.sha256("\t".join(map(_key, texts)).encode()).digest()[:8])


def sample_precision(rows: Sequence[MarkedRow]) -> dict[str, Any]:
    """Precision with its 95% interval: of each level, and of the levels down to each threshold."""
    sizes: dict[str, int] = {}
    marks: dict[str, list[bool]] = defaultdict(list)
    drawn = {row.code: row for row in rows if row.code}  # A reviewer's own rows have no code.
    if not drawn:
        raise InputError(
            f"{rows[0].place}: a sheet without a `code` column is no blind sample. "
            "Make one with `pivotlex export --sample 200`"
        )
    for row in (row for row in rows if row.code):
        if (drawn[row.code].verdict, drawn[row.code].corrections) != (row.verdict, row.corrections):
            raise InputError(f"{row.place}: the pair occurs again with other marks. Keep one row")
    for row in drawn.values():
        level, size = _stratum(row)
        if sizes.setdefault(level, size) != size:
            raise InputError(f"{row.place}: the row is from another sample. Evaluate each apart")
        if row.verdict is not None or row.corrections:
            is_repeated = _key(row.target) in map(_key, row.corrections)
            marks[level].append(is_repeated if row.verdict is None else row.verdict)
    levels = [level for level in LEVELS if level in sizes]
    if unmarked := [level for level in levels if not marks[level]]:
        raise InputError(
            f"{rows[0].place.rpartition(',')[0]}: no pair of {unmarked[0]} confidence is marked. "
            "Put an x under `accept` or `reject` in more rows"
        )
    groups = {level: [level] for level in levels}
    groups |= {" and ".join(levels[:end]): levels[:end] for end in range(2, len(levels))}
    return {
        "unmarked": len(drawn) - sum(map(len, marks.values())),
        "levels": {
            name: _estimate([(sizes[level], marks[level]) for level in group])
            for name, group in (groups | {"all": levels}).items()
        },
    }


def _stratum(row: MarkedRow) -> tuple[str, int]:
    try:
        stratum = int(row.code[1:], 16) ^ _hash("mask", row.source, row.target)
    except ValueError:
        stratum = -1
    if not 0 <= stratum < 2**32:
        raise InputError(
            f"{row.place}: the source, target and code are not as they were exported. Restore "
            "them, sort whole rows only, and write a better translation under `correction`"
        )
    size, level = divmod(stratum, len(LEVELS))
    return _NAMES[level], size


def _estimate(strata: Sequence[tuple[int, list[bool]]]) -> dict[str, Any]:
    """The mean weighted by the strata's sizes; Wilson's interval at Kish's effective size."""
    total = sum(size for size, _ in strata)
    share = sum(size / total * sum(marks) / len(marks) for size, marks in strata)
    count = 1 / sum((size / total) ** 2 / len(marks) for size, marks in strata)
    centre = (share * count + _Z**2 / 2) / (count + _Z**2)
    margin = _Z * math.sqrt(count * max(share * (1 - share), 0) + _Z**2 / 4) / (count + _Z**2)
    return {
        "pairs": total,
        "marked": sum(len(marks) for _, marks in strata),
        "precision": round(share, 4),
        "interval": [round(max(centre - margin, 0), 4), round(centre + margin, 4)],
    }
