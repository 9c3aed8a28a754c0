from pivotlex.translation.pivoting.pseudo_corpus import join_pairs
from pivotlex.workflow.job import running

with running(snakemake) as job:
    join_pairs(job.input.synthetic + job.input.real, job.params.languages, job.output.pairs)
