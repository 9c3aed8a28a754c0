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
from pivotlex.workflow.claim import claim
from pivotlex.workflow.job import explain
from pivotlex.workflow.plan import Plan
from pivotlex.workflow.provenance import plan_provenance
from pivotlex.workflow.resources import memory, minutes

min_version("9.20")

# Another study stands alone: Snakemake would merge it into this one.
if not workflow.overwrite_configfiles:

    configfile: "config.yaml"


try:
    plan = Plan(config)
except (InputError, OSError) as error:
    sys.exit(explain(error).strip())
steps = plan.steps

# A conda environment has the dependencies, but not this package.
if workflow.deployment_settings.deployment_method:
    os.environ.update(PYTHONPATH=str(Path(pivotlex.__file__).parents[1]))


onstart:
    try:
        plan.lock = claim(Path(steps.output), workflow.dag)
    except (InputError, OSError) as error:
        sys.exit(explain(error).strip())


rule all:
    input:
        plan.targets,
        plan_provenance(plan.study, steps, plan.targets),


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
