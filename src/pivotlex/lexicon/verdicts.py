"""What a reviewer's marks mean. One that could mean either yes or no is never guessed at."""

import re

from pivotlex.errors import InputError

ReviewCells = dict[str, str]
"""A sheet's row, by heading."""

_CROSSES = set("xｘ×✗✘✕✖❌")
_CIRCLES_AND_TICKS = set("oｏ○◯〇⭕ㅇv+✓✔☑✅√") | {"ok"}
_YES = _CROSSES | _CIRCLES_AND_TICKS | set("y1*예네是")
_YES |= {"yes", "true", "oui", "sí", "si", "ja", "vrai", "wahr", "verdadero", "1.0"}
_NO = {"no", "n", "non", "nein", "아니오", "아니요", "否"}
_UNTICKED = {"false", "faux", "falsch", "falso", "☐"}
# These are ambiguous: they may mean no, or just an empty cell.
_FILLERS = {"-", "–", "—", "0", "0.0"}
_REMARKS = re.compile(
    r"okay|good|fine|right|(in)?correct|wrong|bad|same|keep|delete|remove|none|n/a|ng|todo"
    r"|accept(ed)?|reject(ed)?|맞음|틀림|삭제|없음|[\W_]+"
)
_WHAT_TO_WRITE = "Write `yes` or `no` under `accept` instead"


def _folded(mark: str) -> str:
    return mark.casefold().rstrip(".!\ufe0f") or mark


def is_mark(text: str) -> bool:
    return _folded(text.strip()) in _YES | _NO


def check_marks(records: dict[str, ReviewCells]) -> None:
    """Refuses marks whose meaning the rest of their column puts in doubt."""
    for column in ("accept", "reject"):
        used = {_folded(record[column]) for record in records.values()}
        for place, record in records.items():
            mark = _folded(record[column])
            if record[column] == "x" and record["score"] in ("1", "1.0", "1,0"):
                continue  # Exports of version 0.2 marked the pairs of earlier reviews so.
            if mark in _CROSSES:
                # A cross is a tick to some reviewers, and the opposite of O or a tick to others.
                is_tick = record[column] == "x" or column == "reject"
                rivals = used & (_CIRCLES_AND_TICKS if is_tick else _YES - _CROSSES)
                is_unclear = bool(rivals) or (column == "accept" and mark not in "xｘ")
            else:
                # An unticked check box is saved as FALSE, but then no cell is empty.
                is_alone = column == "accept" and not record["reject"] and not record["correction"]
                is_unclear = mark in _UNTICKED and is_alone and "" in used
            if is_unclear:
                raise _unclear(place, record, column)


def verdict_of(place: str, record: ReviewCells) -> tuple[bool | None, list[str]]:
    """What the marks say of the row's target, if anything, and its corrections."""
    accept, reject = _folded(record["accept"]), _folded(record["reject"])
    for column, mark in (("accept", accept), ("reject", reject)):
        if mark not in _YES | _NO | _UNTICKED | _FILLERS | {"", column, f"{column}ed"}:
            raise InputError(
                f"{place}: '{record[column]}' under `{column}` is no known mark. Write x, yes or "
                "no, or leave it empty; remarks go in a column of their own"
            )
    accepted, rejected = (m not in _NO | _UNTICKED | _FILLERS | {""} for m in (accept, reject))
    if accepted and rejected:
        raise InputError(f"{place}: the pair is both accepted and rejected. Remove one mark")
    verdict = accepted if accepted or rejected or accept in _NO else None
    is_filled = verdict is not None and record["correction"] in _FILLERS
    corrections = [] if is_filled else re.findall(r"[^|\s](?:[^|]*[^|\s])?", record["correction"])
    for word in corrections:
        mark = _folded(word)
        is_remark = mark in _YES | _NO | _UNTICKED | _FILLERS or _REMARKS.fullmatch(mark)
        # `??` means that letters were lost to an encoding, which the sheet's reader reports.
        if is_remark and mark != _folded(record["target"]) and "??" not in word:
            raise InputError(
                f"{place}: '{word}' under `correction` could be a mark that means yes or no. "
                f"{_WHAT_TO_WRITE}. If it is a translation, add a row with it under `target`, and "
                "accept that"
            )
    if reject == "ok" or (reject in _NO and not accepted and not corrections):
        raise _unclear(place, record, "reject")
    if accept in _FILLERS and not (rejected or corrections or reject == accept):
        raise _unclear(place, record, "accept")
    if reject in _FILLERS - {"0", "0.0"} and not (accept or corrections):
        raise _unclear(place, record, "reject")
    return verdict, corrections


def _unclear(place: str, record: ReviewCells, column: str) -> InputError:
    return InputError(
        f"{place}: '{record[column]}' under `{column}` could mean yes or no in this sheet. "
        f"{_WHAT_TO_WRITE}, or leave the cell empty, wherever it has that mark"
    )
