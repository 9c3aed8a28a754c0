"""One run at a time in a folder.

Snakemake's own lock outlives a killed run until someone calls --unlock, and does not cover the jobs
that outlive Snakemake. These are the kernel's locks, which end with their process.
"""

import fcntl
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from pivotlex.errors import InputError
from pivotlex.settings.locations import BUILD_HOME

_PATIENCE = 30  # tenths of a second in which a run that was just killed may wind down


def _open(output: Path, name: str) -> IO[str]:
    (output / BUILD_HOME).mkdir(parents=True, exist_ok=True)
    return (output / BUILD_HOME / f"{name}.lock").open("a+")


def _try_alone(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def hold(output: Path, name: str) -> IO[str]:
    """Locks the folder until the file is closed."""
    file = _open(output, name)
    for _ in range(_PATIENCE):
        if _try_alone(file):
            return file
        time.sleep(0.1)
    file.close()
    raise InputError(f"another build is running in {output.resolve()}")


def lock_as_job(output: Path) -> IO[str]:
    """Marks a job as running until the file is closed."""
    file = _open(output, "jobs")
    with suppress(OSError):  # A compute node may mount the folder without locks.
        fcntl.flock(file, fcntl.LOCK_SH)
    return file


def wait_for_jobs(output: Path) -> None:
    with _open(output, "jobs") as running:
        if not _try_alone(running):
            print("Waiting for the jobs of a run that was killed", flush=True)
            fcntl.flock(running, fcntl.LOCK_EX)
