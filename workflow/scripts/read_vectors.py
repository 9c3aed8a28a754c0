from pivotlex.workflow.job import running
from pivotlex.vectors.pretrained import save_pretrained_vectors

with running(snakemake) as job:
    save_pretrained_vectors(job.params.source, job.params.max_words, job.output.embedding)
