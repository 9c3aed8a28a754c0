from pathlib import Path

from pivotlex.settings.stages import Tagging
from pivotlex.tagging.tag import tag_segments
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    segments = Path(snakemake.input.bitext, f"{settings['part']}.parquet")
    text = tag_segments(segments, settings["language"], Tagging(**settings["tagging"]))
    text.save(output_folder(snakemake))
