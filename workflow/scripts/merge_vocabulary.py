from pathlib import Path

from pivotlex.settings.languages import language
from pivotlex.terms.units import read_units
from pivotlex.terms.vocabulary import merge_units
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    tables = [read_units(Path(folder)) for folder in snakemake.input.units]
    merge_units(tables, language(settings["language"])).to_parquet(snakemake.output[0])
