# Reads the config, and defines what all the rules share.

import os
import shlex
import sys
from pathlib import Path

import pivotlex
from pivotlex.errors import InputError
from pivotlex.settings.files import read_config
from pivotlex.settings.locations import BUNDLE
from pivotlex.settings.secrets import move_secrets
from pivotlex.workflow.plan import Plan
from pivotlex.workflow.resources import memory, minutes

for file in workflow.configfiles:
    read_config(Path(file))  # Snakemake's own reader lets a repeated key pass.
os.environ.update(move_secrets(config))

plan = Plan(config)
resolve, output_of = plan.graph.resolve, plan.graph.output_of
STUDY, DIRECTIONS = plan.study, list(dict.fromkeys(plan.study.directions))
RESULTS, WORK, LOGS = plan.results, plan.results / "work", plan.results / "logs"
# With this many threads, two jobs run at a time: one computes while the other starts Python.
HALF_THE_CORES = max(min(workflow.resource_settings.cores or 8, 16) // 2, 1)

# Snakemake hands this path to a shell as it is, even if it has a space.
sys.executable = shlex.quote(sys.executable)

# A conda environment has the dependencies, but not this package.
if workflow.deployment_settings.deployment_method:
    os.environ.update(PYTHONPATH=str(Path(pivotlex.__file__).parents[1]))


wildcard_constraints:
    language="[a-z]+",
    source="[a-z]+",
    target="[a-z]+",
    pair="[a-z]+-[a-z]+",
    direction="[a-z]+-[a-z]+",
    subfolder="lexicons|sweeps",
    variant=r"(\.[^/]+)?",
    strategy="[a-z-]+",
    name="[^/]+",
    digest="[0-9a-f]{12}",
