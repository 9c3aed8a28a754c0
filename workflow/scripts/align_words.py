from pathlib import Path

from pivotlex.alignment.aligner import align
from pivotlex.settings.stages import Alignment
from pivotlex.terms.units import read_sentences
from pivotlex.workflow.gather import sharded_job
from pivotlex.workflow.job import output_folder

with sharded_job(snakemake) as (settings, shards):
    left, right = (read_sentences(Path(snakemake.input[name])) for name in ("units", "other_units"))
    links = align(left, right, Alignment(**settings["alignment"]), snakemake.threads, shards)
    links.save(output_folder(snakemake) / "links.npz")
