from pivotlex.evaluation.term_errors import analyse_errors
from pivotlex.workflow.job import job

with job(snakemake):
    analyse_errors(snakemake.input, snakemake.output, snakemake.params.settings)
