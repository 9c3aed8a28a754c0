from pathlib import Path

from pivotlex.export.sheets import write_term_lists
from pivotlex.lookup.index import Index
from pivotlex.workflow.job import job

with job(snakemake) as settings, Index(Path(snakemake.input[0])) as index:
    write_term_lists(index, settings["terms"], *map(Path, snakemake.output))
