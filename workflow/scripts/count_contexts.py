from pathlib import Path

from pivotlex.vectors.contexts import count_contexts
from pivotlex.workflow.gather import sharded_job
from pivotlex.workflow.job import output_folder

with sharded_job(snakemake) as (_, shards):
    own, other = (Path(snakemake.input[name]) for name in ("units", "other_units"))
    counts = count_contexts(own, other, snakemake.threads, shards)
    counts.save(output_folder(snakemake) / "counts.npz")
