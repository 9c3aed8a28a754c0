# Builds bilingual lexicons through a pivot language, and scores them.
#
# snakemake --cores 8                                             the default study
# snakemake --cores 8 --configfile resources/studies/thesis.yaml  another one

import os
import sys
from pathlib import Path

from snakemake.utils import min_version

import pivotlex
from pivotlex.errors import InputError
from pivotlex.workflow.job import ERROR_PREFIX
from pivotlex.workflow.plan import Plan
from pivotlex.workflow.resources import memory, minutes

min_version("9.20")

# Another study stands alone: Snakemake would merge it into this one.
if not workflow.overwrite_configfiles:

    configfile: "config.yaml"


try:
    plan = Plan(config)
except (InputError, OSError) as error:
    sys.exit(f"{ERROR_PREFIX}{error}")
steps = plan.steps

# A conda environment has the dependencies, but not this package.
if workflow.deployment_settings.deployment_method:
    os.environ.update(PYTHONPATH=str(Path(pivotlex.__file__).parents[1]))


rule all:
    input:
        plan.targets,


include: "workflow/rules/corpus.smk"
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


# Otherwise a model that lies among the results would be taken for one to train.
if plan.study.training:

    include: "workflow/rules/training.smk"
