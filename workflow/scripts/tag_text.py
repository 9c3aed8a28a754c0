from pathlib import Path

from pivotlex.settings.stages import Tagging
from pivotlex.tagging.tag import tag_segments
from pivotlex.workflow.gather import sharded_job
from pivotlex.workflow.job import output_folder

with sharded_job(snakemake) as (settings, shards):
    segments = Path(snakemake.input.bitext, f"{settings['part']}.parquet")
    text = tag_segments(segments, settings["language"], Tagging(**settings["tagging"]), shards)
    text.save(output_folder(snakemake))
