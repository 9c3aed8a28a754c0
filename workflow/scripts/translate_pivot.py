from pathlib import Path

from pivotlex.settings.translation import SystemParts
from pivotlex.translation.decoding.system import System
from pivotlex.translation.pivoting.pseudo_corpus import translate_pivot
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    translate_pivot(
        Path(snakemake.input.pairs),
        System(SystemParts(**settings["system"])),
        settings["other"],
        settings["shard"],
        settings["shards"],
        snakemake.threads,
        output_folder(snakemake),
    )
