"""Runs a loaded workflow's jobs in this process, which saves starting Python for each."""

import os
import runpy
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pandas as pd

from pivotlex.workflow.job import Job
from pivotlex.settings.locations import BUNDLE
from pivotlex.workflow.graph import as_list, fill


def make(workflow, target):
    """Makes a file as Snakemake would, its inputs first."""
    path = Path(workflow.RESULTS, target)
    if not path.exists():
        jobs = workflow.plan.graph.jobs
        name, job = next((n, j) for n in jobs for j in jobs[n].values() if str(path) in j.output)
        for needed in (each for paths in job.input.values() for each in as_list(paths)):
            make(workflow, Path(needed).absolute())
        _run(getattr(workflow.rules, name).rule, job)
    return path


def _run(rule, job):
    def paths(named, path):
        return SimpleNamespace(
            **{n: path(v) if isinstance(v, str) else [*map(path, v)] for n, v in named.items()}
        )

    for path in job.output:
        Path(path).parent.mkdir(parents=True, exist_ok=True)

    def output(pattern):
        """What Snakemake has made stays untouched."""
        path = Path(fill(pattern, vars(job.wildcards)))
        return Path(os.devnull) if path.exists() else path

    outputs = paths(rule.output, output)
    frame = Job(paths(job.input, Path), outputs, SimpleNamespace(**job.params), job.wildcards, 1)
    with patch("pivotlex.workflow.job.running") as running:
        running.return_value.__enter__.return_value = frame
        running.return_value.__exit__.return_value = False
        runpy.run_path(f"{BUNDLE}/workflow/rules/{rule.script}", {"snakemake": None})


def table(workflow, name):
    return pd.read_csv(make(workflow, f"{name}.tsv"), sep="\t")
