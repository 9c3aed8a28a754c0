"""Caches facts about large files, such as checksums, so that each file is scanned once."""

import json
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pivotlex.checksums import sha256
from pivotlex.errors import InputError
from pivotlex.settings.base import digest
from pivotlex.settings.locations import cache_folder

_QUICK_BYTES = 300_000
_known: dict[str, Any] = {}


def remembered(question: object, files: Sequence[Path], find: Callable[[], Any]) -> Any:
    """What `find` gives, as JSON values. It is asked again once a file has changed."""
    stats = {str(file.absolute()): file.stat() for file in files}
    key = digest(question, {n: (s.st_size, s.st_mtime_ns, s.st_ctime_ns) for n, s in stats.items()})
    if key in _known:
        return _known[key]
    memo = cache_folder() / "memos" / f"{key}.json"
    try:
        _known[key] = json.loads(memo.read_text())
    except (OSError, ValueError):  # A memo that is missing or damaged is made anew.
        _known[key] = find()
        if sum(stat.st_size for stat in stats.values()) > _QUICK_BYTES:
            with suppress(OSError):  # A read-only cache only costs time.
                memo.parent.mkdir(parents=True, exist_ok=True)
                with tempfile.NamedTemporaryFile("w", dir=memo.parent, delete=False) as draft:
                    json.dump(_known[key], draft)
                Path(draft.name).replace(memo)
    return _known[key]


def checksum(path: Path) -> str:
    """The file's SHA-256."""
    if not path.is_file():
        raise InputError(f"{path} {'is no file' if path.exists() else 'does not exist'}")
    return str(remembered("sha256", [path], lambda: sha256(path)))
