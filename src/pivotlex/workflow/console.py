"""What the workflow itself tells the user: its inputs, its faults and its closing lines."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pivotlex.errors import InputError, explain
from pivotlex.report.closing import closing_lines
from pivotlex.workflow.claim import LAUNCHER
from pivotlex.workflow.plan import Plan

_IS_LAUNCHED = LAUNCHER in os.environ


def _say(*lines: str) -> None:
    """The launcher shows standard output. Otherwise that belongs to options such as --rulegraph."""
    print(*lines, sep="\n", file=sys.stdout if _IS_LAUNCHED else sys.stderr, flush=True)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        _say(explain(error))
        raise SystemExit(1) from error


def announce(workflow: Any, plan: Plan) -> None:
    if workflow.is_main_process:
        _say(*plan.inventory.lines())
        if not _IS_LAUNCHED:  # `onsuccess` would be silent when there is nothing to do.
            atexit.register(_conclude, workflow, plan)


def _conclude(workflow: Any, plan: Plan) -> None:
    is_run = workflow.execution_settings and not workflow.dryrun and workflow.dag
    is_whole = is_run and any(job.rule.name == "all" for job in workflow.dag.jobs)
    if is_whole and not any(workflow.dag.needrun_jobs()):
        print(*closing_lines(plan.record), sep="\n")
