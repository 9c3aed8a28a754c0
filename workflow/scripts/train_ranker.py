from pathlib import Path

from pivotlex.extractors.ranked.model import train
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    examples = [Path(path) for path in snakemake.input.examples]
    train(examples, settings["stage"], snakemake.threads).save_model(snakemake.output[0])
