from pivotlex.workflow.job import running
from pivotlex.report.tables import write_table

with running(snakemake) as job:
    for table, path in zip(job.params.tables, job.output.tables, strict=True):
        write_table(table, path)
