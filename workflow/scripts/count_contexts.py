from pivotlex.vectors.contexts import count_contexts
from pivotlex.workflow.job import running

with running(snakemake) as job:
    count_contexts(job.input.units, job.input.pivot_units, job.threads).save(job.output.counts)
