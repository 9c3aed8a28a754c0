from pivotlex.workflow.job import running
from pivotlex.translation.text.pairs import read_pairs, save_pairs

with running(snakemake) as job:
    save_pairs(read_pairs(job.params.sources, job.params.languages), job.output.pairs)
