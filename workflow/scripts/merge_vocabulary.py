from pivotlex.workflow.job import running
from pivotlex.settings.languages import language
from pivotlex.terms.units import read_units
from pivotlex.terms.vocabulary import merge_units

with running(snakemake) as job:
    tables = list(map(read_units, job.input.units + job.input.dictionary + job.input.vectors))
    merge_units(tables, language(job.wildcards.language)).to_parquet(job.output.vocabulary)
