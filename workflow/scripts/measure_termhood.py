from pivotlex.workflow.job import running
from pivotlex.terms.termhood import measure_termhood

with running(snakemake) as job:
    termhood = measure_termhood(job.wildcards.language, job.params.corpus_size, **vars(job.input))
    termhood.to_parquet(job.output.termhood)
