from pathlib import Path

from pivotlex.corpus.download import download
from pivotlex.settings.corpora import Origin
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    origin = Origin(**settings["origin"])
    size = download(origin).stat().st_size
    # Later jobs ask for memory by this size. Little of a package is ever read.
    Path(snakemake.output[0]).write_text("" if origin.package else str(size))
