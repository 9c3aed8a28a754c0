from pivotlex.report.tables import collect_scores
from pivotlex.workflow.job import job

with job(snakemake):
    collect_scores(snakemake.input.scores, snakemake.output[0])
