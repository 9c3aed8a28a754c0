import shutil
from pathlib import Path

from pivotlex.workflow.job import job

with job(snakemake) as settings:
    shutil.copyfile(Path(snakemake.input.folder, settings["name"]), snakemake.output[0])
