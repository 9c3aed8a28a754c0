from pivotlex.workflow.job import running
from pivotlex.evaluation.accuracy import accuracy_table
from pivotlex.formats.plain_tsv import write_tsv

with running(snakemake) as job:
    write_tsv(accuracy_table(job.params.names, job.input.outcomes), job.output.table)
