import pandas as pd

from pivotlex.workflow.job import running
from pivotlex.alignment.joining import shared_lines
from pivotlex.evaluation.short_messages import message_lists
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.terms.units import Units

with running(snakemake) as job:
    messages = [pd.read_parquet(folder / "held_out.parquet") for folder in job.input.bitexts]
    lines = shared_lines(*messages, job.params.shared_language)
    for name, pairs in message_lists(*map(Units.load, job.input.units), lines).items():
        write_tsv(pairs, getattr(job.output, name))
