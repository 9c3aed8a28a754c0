from pathlib import Path

from pivotlex.workflow.job import job
from pivotlex.workflow.provenance import write_provenance

with job(snakemake) as settings:
    write_provenance(settings, snakemake.input.models, Path(snakemake.output[0]))
