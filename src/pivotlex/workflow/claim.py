"""What a run makes sure of before its first job."""

import atexit
import os
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from pivotlex.lexicon.stored_review import store_review
from pivotlex.workflow.locks import hold, wait_for_jobs
from pivotlex.workflow.plan import Plan
from pivotlex.workflow.provenance import outdated_results
from pivotlex.workflow.seals import Seals

LAUNCHER = "PIVOTLEX_LAUNCHER"
"""Set where standard input is a pipe that the launching process keeps open."""


def claim_folder(plan: Plan, dag: Any) -> None:
    """Takes the folder for a run of Snakemake's `dag`, if its jobs replace only what is ours."""
    output = plan.results
    if os.environ.pop(LAUNCHER, None):  # The launcher holds the lock.
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's `&` turns it off.
        threading.Thread(target=_end_with_launcher, daemon=True).start()
    else:
        atexit.register(hold(output, "run").close)
    wait_for_jobs(output)
    seals = Seals(output)
    seals.check_results(Path(path) for job in dag.needrun_jobs() for path in job.output)
    store_review(plan.review, output)
    for path in outdated_results(plan.study, output, plan.targets):
        if seals.is_ours(path):
            path.unlink()


def _end_with_launcher() -> None:
    import psutil

    os.read(0, 1)
    for stream in (1, 2):  # Nobody reads them now, and a failed write would hang Snakemake.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    os.kill(os.getpid(), signal.SIGINT)  # Snakemake then cancels the jobs on a cluster.
    for job in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            job.terminate()
