from pathlib import Path

from pivotlex.lookup.index import Index
from pivotlex.report.page import write_page
from pivotlex.workflow.job import job

with job(snakemake) as settings, Index(Path(snakemake.input.database)) as index:
    write_page(index, list(map(Path, settings["figures"])), Path(snakemake.output[0]))
