"""One run at a time in a folder. Unlike Snakemake's lock, these end with a killed process."""

import fcntl
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from pivotlex.errors import InputError
from pivotlex.settings.locations import BUILD_HOME
from pivotlex.workflow.seals import Seals

LAUNCHER = "PIVOTLEX_LAUNCHER"
"""Set where standard input is a pipe that the launching process keeps open."""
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


def join_jobs(output: Path) -> IO[str]:
    """Marks a job as running until the file is closed."""
    file = _open(output, "jobs")
    with suppress(OSError):  # A compute node may mount the folder without locks.
        fcntl.flock(file, fcntl.LOCK_SH)
    return file


def claim(output: Path, jobs: Iterable[Any]) -> IO[str]:
    """Takes the folder for a run of Snakemake's `jobs`, if they replace only what is ours."""
    lock = hold(output, "run")
    with _open(output, "jobs") as running:
        if not _try_alone(running):
            print("pivotlex: warning: waiting for jobs of a run that was killed", file=sys.stderr)
            fcntl.flock(running, fcntl.LOCK_EX)
    for job in jobs:
        for path in job.output:
            Seals(output).check_replaceable(Path(path), all(Path(p).exists() for p in job.log))
    if os.environ.pop(LAUNCHER, None):
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's `&` turns it off.
        threading.Thread(target=_end_with_launcher, daemon=True).start()
    return lock


def _end_with_launcher() -> None:
    import psutil

    os.read(0, 1)
    for stream in (1, 2):  # Nobody reads them now, and a failed write would hang Snakemake.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    os.kill(os.getpid(), signal.SIGINT)  # Snakemake then cancels the jobs on a cluster.
    for job in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            job.terminate()
