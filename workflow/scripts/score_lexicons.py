from pivotlex.evaluation.study import score_lexicons
from pivotlex.workflow.job import job

with job(snakemake):
    score_lexicons(snakemake.input, snakemake.output, snakemake.params.settings)
