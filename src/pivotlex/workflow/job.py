"""The frame around every rule's script: whole outputs, its log, and faults as plain messages."""

import errno
import gc
import sqlite3
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pivotlex.errors import InputError
from pivotlex.formats.drafts import drafts
from pivotlex.workflow.locks import join_jobs
from pivotlex.workflow.resources import processors
from pivotlex.workflow.seals import Seals

ERROR_PREFIX = "pivotlex: error: "
DISK_FULL = "the disk is full: make room, and run the command again"


@contextmanager
def job(snakemake: Any) -> Iterator[dict[str, Any]]:
    """Yields the rule's settings. Meanwhile `snakemake.output` names drafts of the outputs."""
    from threadpoolctl import threadpool_limits

    # Jobs make millions of small objects and few cycles, so looking for cycles often is a waste.
    gc.freeze()
    gc.set_threshold(200_000)
    snakemake.threads = min(snakemake.threads, processors())
    log, outputs = Path(snakemake.log[0]), list(map(Path, snakemake.output))
    seals = Seals(Path(snakemake.log[0].rpartition(f"/logs/{snakemake.rule}/")[0]))
    try:
        # BLAS splits sums differently on different numbers of threads.
        with join_jobs(seals.output), drafts(outputs) as names, threadpool_limits(1, "blas"):
            log.write_text("")
            seals.check_intermediates(set(map(Path, snakemake.input)))
            draft_of = dict(zip(snakemake.output, map(str, names), strict=True))
            snakemake.output = type(snakemake.output)(snakemake.output, custom_map=draft_of.get)
            yield snakemake.params.get("settings")
            for path, name in zip(outputs, names, strict=True):
                if name.exists():
                    seals.put(path, name)
    except Exception as error:
        message = explain(error)
        with suppress(OSError):
            log.write_text(message, encoding="utf-8")
        sys.stderr.write(message)
        sys.exit(1)


def explain(error: Exception) -> str:
    is_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    if is_full or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return f"{ERROR_PREFIX}{DISK_FULL}\n"
    if isinstance(error, MemoryError):
        return f"{ERROR_PREFIX}the memory is full: use fewer --cores, or `sample` the corpora\n"
    expected = isinstance(error, InputError | OSError | sqlite3.OperationalError)
    return f"{ERROR_PREFIX}{error}\n" if expected else traceback.format_exc()


def output_folder(snakemake: Any) -> Path:
    """Snakemake leaves it to a job to make the folder that is its last output."""
    folder = Path(snakemake.output[-1])
    folder.mkdir(exist_ok=True)
    return folder
