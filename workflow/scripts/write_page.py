from pathlib import Path

from pivotlex.lookup.index import Index
from pivotlex.report.page import write_page
from pivotlex.report.warnings import load_warnings
from pivotlex.workflow.job import job

with job(snakemake) as settings, Index(Path(snakemake.input.database)) as index:
    warnings = [*settings["warnings"]["planned"], *load_warnings(settings["warnings"]["folders"])]
    figures = list(map(Path, settings["figures"]))
    write_page(index, figures, Path(snakemake.output[0]), warnings, settings["private"])
