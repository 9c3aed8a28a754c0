"""What a run makes sure of before its first job."""

import os
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from pivotlex.workflow.locks import hold, wait_for_jobs
from pivotlex.workflow.seals import Seals

LAUNCHER = "PIVOTLEX_LAUNCHER"
"""Set where standard input is a pipe that the launching process keeps open."""


def claim(output: Path, dag: Any) -> IO[str]:
    """Takes the folder for a run of Snakemake's `dag`, if its jobs replace only what is ours."""
    lock = hold(output, "run")
    wait_for_jobs(output)
    for job in dag.jobs:
        for path in job.output:
            Seals(output).check_result(Path(path), job.wildcards.key, is_remade=dag.needrun(job))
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
