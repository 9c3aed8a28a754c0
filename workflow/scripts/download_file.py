from pathlib import Path

from pivotlex.corpus.download import download
from pivotlex.settings.corpora import Origin
from pivotlex.workflow.job import job
from pivotlex.workflow.resources import unpacked_size

with job(snakemake) as settings:
    origin = Origin(**settings["origin"])
    size = unpacked_size(download(origin))
    # Later jobs ask for memory by this size. Little of a package is ever read.
    Path(snakemake.output[0]).write_text("" if origin.package else str(size))
