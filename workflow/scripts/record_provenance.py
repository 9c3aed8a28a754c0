from pivotlex.workflow.job import running
from pivotlex.workflow.provenance import write_provenance

with running(snakemake) as job:
    write_provenance(job.params.record, job.input.models, job.output.record)
