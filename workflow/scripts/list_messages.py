from pathlib import Path

import pandas as pd

from pivotlex.alignment.joining import shared_lines
from pivotlex.evaluation.short_messages import message_lists
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.terms.units import Units
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    messages = [
        pd.read_parquet(Path(folder, "held_out.parquet")) for folder in snakemake.input.bitexts
    ]
    units = [Units.load(Path(folder)) for folder in snakemake.input.units]
    for name, pairs in message_lists(*units, shared_lines(*messages, settings["pivot"])).items():
        write_tsv(pairs, Path(snakemake.output[name]))
