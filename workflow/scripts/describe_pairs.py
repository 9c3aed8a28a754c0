from pathlib import Path

from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.translation.scores import corpus_sizes
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    write_tsv(corpus_sizes(settings["corpora"]), Path(snakemake.output[0]))
