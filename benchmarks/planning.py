"""Reads the Snakefile in this process, to find out where a study's jobs have their files."""

import json
import tempfile
from pathlib import Path
from types import SimpleNamespace

from snakemake.api import SnakemakeApi
from snakemake.settings.types import ConfigSettings, ResourceSettings

from pivotlex.representations.inputs import Inputs
from pivotlex.settings.locations import BUILD_HOME, BUNDLE
from pivotlex.settings.methods import find_methods


def load_workflow(config):
    """The Snakefile's names, such as `plan`, `rules` and `RUNS`."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file, SnakemakeApi() as api:
        json.dump(config, file, default=str)
        file.flush()
        settings = ConfigSettings(configfiles=[Path(file.name)])
        try:
            loaded = api.workflow(
                ResourceSettings(cores=1), settings, snakefile=BUNDLE / "Snakefile"
            )
            return SimpleNamespace(**loaded._workflow.globals)
        except SystemExit as stop:
            raise stop.__cause__ from None


def load_build(folder, **changes):
    """The workflow of the last `pivotlex build` in the folder."""
    config = json.loads(Path(folder, BUILD_HOME, "config.json").read_bytes())
    return load_workflow(config | {"output": str(folder)} | changes)


def inputs_of(workflow, method, direction=None, threads=1, seed=(), marks=()):
    """What the method's extractor is given, but with this seed and these marks."""
    # All workflows share the names of one module, which has those of the last one loaded.
    workflow.plan_run.__globals__.update(vars(workflow))
    run = workflow.plan_run(direction or workflow.DIRECTIONS[0], method, {})
    job = next(
        jobs[run.lexicon] for jobs in workflow.plan.graph.jobs.values() if run.lexicon in jobs
    )
    files = {n: Path(v) if isinstance(v, str) else [*map(Path, v)] for n, v in job.input.items()}
    codes = run.direction, job.params["pivots"]
    return Inputs(files, *codes, job.params["entries"], threads, seed, marks)


def run_method(name, settings, inputs):
    return find_methods()[name.replace("-", "_")](**settings).extract(inputs)
