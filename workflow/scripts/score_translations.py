from pathlib import Path

from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.translation.scores import strategy_scores
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    write_tsv(strategy_scores(settings["texts"]), Path(snakemake.output[0]))
