# pivotlex: from raw corpora to lexicons, scores and figures.
#
# snakemake --cores 8                                             the default study
# snakemake --cores 8 lexicons                                    a target of rules/targets.smk
# snakemake --cores 8 --configfile resources/studies/thesis.yaml  another study

from snakemake.utils import min_version

from pivotlex.workflow.claim import claim_folder
from pivotlex.workflow.console import announce, plain_errors

min_version("9.20")

# Snakemake would merge another study into this one, rather than replace it.
if not workflow.overwrite_configfiles:

    configfile: "config.yaml"


with plain_errors():

    include: "workflow/rules/setup.smk"
    include: "workflow/rules/inputs/corpora.smk"
    include: "workflow/rules/inputs/lexicons.smk"
    include: "workflow/rules/inputs/evaluation.smk"
    include: "workflow/rules/inputs/training.smk"
    include: "workflow/rules/inputs/translation.smk"
    include: "workflow/rules/inputs/targets.smk"
    include: "workflow/rules/corpus.smk"
    include: "workflow/rules/tagging.smk"
    include: "workflow/rules/terms.smk"
    include: "workflow/rules/alignment.smk"
    include: "workflow/rules/vectors.smk"
    include: "workflow/rules/extraction.smk"
    include: "workflow/rules/corpus_facts.smk"
    include: "workflow/rules/evaluation.smk"
    include: "workflow/rules/report.smk"
    include: "workflow/rules/browsing.smk"
    include: "workflow/rules/training.smk"
    include: "workflow/rules/translation_text.smk"
    include: "workflow/rules/translation_models.smk"
    include: "workflow/rules/translation.smk"
    include: "workflow/rules/targets.smk"
    include: "workflow/rules/binding.smk"

    announce(workflow, plan)


# The targets are named here too, or else Snakemake would not make a deleted one again.
rule all:
    default_target: True
    input:
        plan.targets,
        RECORD,


onstart:
    with plain_errors():
        claim_folder(plan, workflow.dag)
