from pivotlex.vectors.pretrained import save_pretrained_vectors
from pivotlex.workflow.job import running

with running(snakemake) as job:
    save_pretrained_vectors(job.params.source, job.params.max_words, job.output.embedding)
