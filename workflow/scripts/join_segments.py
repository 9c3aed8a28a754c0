import pandas as pd

from pivotlex.workflow.job import running
from pivotlex.alignment.joining import link_shared, read_shared, shared_lines
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.terms.units import Units

with running(snakemake) as job:
    pivot, bitexts = job.wildcards.pivot, [folder / SEGMENTS for folder in job.input.bitexts]
    direct = (pd.read_parquet(folder / SEGMENTS) for folder in job.input.direct_bitexts)
    lines = shared_lines(*read_shared(*bitexts, pivot), pivot, *direct)
    units = map(Units.load, job.input.units)
    link_shared(*units, lines, job.params.alignment, job.threads).save(job.output.links)
