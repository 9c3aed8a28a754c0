from pivotlex.report.tables import write_table
from pivotlex.workflow.job import job

with job(snakemake):
    write_table(snakemake.input, snakemake.output[0], snakemake.params.settings)
