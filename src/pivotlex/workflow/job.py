"""The frame around every rule's script: its log, and bad input as a plain message."""

import gc
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError

ERROR_PREFIX = "pivotlex: error: "


@contextmanager
def job(snakemake: Any) -> Iterator[dict[str, Any]]:
    """Yields the rule's settings. Reports a failure on standard error and in the rule's log."""
    from threadpoolctl import threadpool_limits

    # Jobs make millions of small objects and few cycles, so looking for cycles often is a waste.
    gc.freeze()
    gc.set_threshold(200_000)
    log = Path(snakemake.log[0])
    log.write_text("")
    try:
        # BLAS splits sums differently on different numbers of threads.
        with threadpool_limits(1, "blas"):
            yield snakemake.params.get("settings")
    except Exception as error:
        expected = isinstance(error, InputError | OSError)
        message = f"{ERROR_PREFIX}{error}\n" if expected else traceback.format_exc()
        log.write_text(message, encoding="utf-8")
        sys.stderr.write(message)
        sys.exit(1)


def output_folder(snakemake: Any) -> Path:
    """Snakemake leaves it to a job to make the folder that is its last output."""
    folder = Path(snakemake.output[-1])
    folder.mkdir(exist_ok=True)
    return folder
