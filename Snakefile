# Builds bilingual lexicons through a pivot language, and scores them.
#
# snakemake --cores 8                                             the default study
# snakemake --cores 8 --configfile resources/studies/thesis.yaml  another one

import atexit
import os
import shlex
import sys
from pathlib import Path

from snakemake.utils import min_version

import pivotlex
from pivotlex.errors import InputError, explain
from pivotlex.report.closing import closing_lines
from pivotlex.settings.files import read_config
from pivotlex.settings.secrets import move_secrets
from pivotlex.workflow.claim import LAUNCHER, claim
from pivotlex.workflow.plan import Plan
from pivotlex.workflow.resources import memory, minutes
from pivotlex.workflow.staleness import watch_rules

min_version("9.20")

# Snakemake hands this path to a shell as it is, even if it has a space.
sys.executable = shlex.quote(sys.executable)

# Another study stands alone: Snakemake would merge it into this one.
if not workflow.overwrite_configfiles:

    configfile: "config.yaml"


# The launcher shows standard output. Otherwise that belongs to options such as --rulegraph.
console = sys.stdout if LAUNCHER in os.environ else sys.stderr


def stop(error):
    print(explain(error), file=console, flush=True)
    sys.exit(1)


def conclude():
    """`onsuccess` would be silent when there is nothing to do."""
    is_run = workflow.execution_settings and not workflow.dryrun and workflow.dag
    if is_run and not any(workflow.dag.needrun_jobs()):
        if any(job.rule.name == "all" for job in workflow.dag.jobs):
            print(*closing_lines(Path(plan.record)), sep="\n")


try:
    for file in workflow.configfiles:
        read_config(Path(file))  # Snakemake's own reader lets a repeated key pass.
    os.environ.update(move_secrets(config))
    plan = Plan(config)
except (InputError, OSError) as error:
    stop(error)
steps = plan.steps
if workflow.is_main_process:
    print(*plan.inventory.lines(), sep="\n", file=console, flush=True)
    if LAUNCHER not in os.environ:
        atexit.register(conclude)

# A conda environment has the dependencies, but not this package.
if workflow.deployment_settings.deployment_method:
    os.environ.update(PYTHONPATH=str(Path(pivotlex.__file__).parents[1]))


onstart:
    try:
        claim(plan, workflow.dag)
    except (InputError, OSError) as error:
        stop(error)


rule all:
    input:
        plan.targets,
        plan.record,


include: "workflow/rules/corpus.smk"
include: "workflow/rules/models.smk"
include: "workflow/rules/tagging.smk"
include: "workflow/rules/terms.smk"
include: "workflow/rules/vectors.smk"
include: "workflow/rules/alignment.smk"
include: "workflow/rules/extraction.smk"
include: "workflow/rules/descriptions.smk"
include: "workflow/rules/evaluation.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/browsing.smk"
include: "workflow/rules/translation.smk"
include: "workflow/rules/provenance.smk"


# Otherwise a model that lies among the results would be taken for one to train.
if plan.study.training:

    include: "workflow/rules/training.smk"


watch_rules(workflow)
