"""Reads the records of provenance in a folder of results."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any


def read_records(output: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(output.glob("provenance/[!.]*.json")):
        with suppress(ValueError, KeyError, TypeError):  # A damaged record is passed over.
            record = json.loads(path.read_bytes())
            yield {name: record[name] for name in ("settings", "results")}
