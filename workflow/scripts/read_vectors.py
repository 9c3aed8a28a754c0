from pivotlex.vectors.given import save_given_vectors
from pivotlex.workflow.job import running

with running(snakemake) as job:
    save_given_vectors(job.params.source, job.params.max_words, job.output.embedding)
