"""The frame around every rule's script: its log, and bad input as a plain message."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError

ERROR_PREFIX = "pivotlex: error: "


@contextmanager
def job(snakemake: Any) -> Iterator[None]:
    """Reports a failure on standard error and in the rule's log."""
    log = Path(snakemake.log[0])
    log.write_text("")
    try:
        yield
    except Exception as error:
        expected = isinstance(error, InputError | OSError)
        message = f"{ERROR_PREFIX}{error}\n" if expected else traceback.format_exc()
        log.write_text(message, encoding="utf-8")
        sys.stderr.write(message)
        sys.exit(1)
