from pathlib import Path

from pivotlex.settings.stages import Alignment
from pivotlex.translation.phrases.corpus import align_corpus
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    align_corpus(
        Path(snakemake.input.corpus),
        settings["languages"],
        dict(
            zip(settings["languages"], map(Path, snakemake.input.get("tagged", [])), strict=False)
        ),
        settings["on"] == "words",
        Alignment(**settings["alignment"]),
        snakemake.threads,
        output_folder(snakemake),
    )
