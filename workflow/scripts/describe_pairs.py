from pivotlex.workflow.job import running
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.translation.scores import corpus_sizes

with running(snakemake) as job:
    write_tsv(corpus_sizes(job.params.corpora), job.output.table)
