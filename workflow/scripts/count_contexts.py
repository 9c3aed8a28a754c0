from pivotlex.workflow.job import running
from pivotlex.vectors.contexts import count_contexts

with running(snakemake) as job:
    count_contexts(job.input.units, job.input.pivot_units, job.threads).save(job.output.counts)
