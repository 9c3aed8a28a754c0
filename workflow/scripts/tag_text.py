import sys
from pathlib import Path

from pivotlex.settings.stages import Tagging
from pivotlex.tagging.tag import tag_segments
from pivotlex.workflow.gather import sharded_job
from pivotlex.workflow.job import output_folder

with sharded_job(snakemake) as (settings, shards):
    if settings["tagging"]["backend"] == "spacy":
        # spaCy would spend seconds on importing torch if it is installed, and never use it.
        sys.modules["torch"] = None
    segments = Path(snakemake.input.bitext, f"{settings['part']}.parquet")
    text = tag_segments(segments, settings["language"], Tagging(**settings["tagging"]), shards)
    text.save(output_folder(snakemake))
