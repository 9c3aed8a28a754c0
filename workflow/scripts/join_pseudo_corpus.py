from pivotlex.workflow.job import running
from pivotlex.translation.pivoting.pseudo_corpus import join_pairs

with running(snakemake) as job:
    join_pairs(job.input.synthetic + job.input.real, job.params.languages, job.output.pairs)
