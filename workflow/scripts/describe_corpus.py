import json
from pathlib import Path

import pyarrow.parquet as pq

from pivotlex.evaluation.descriptions import describe_text
from pivotlex.terms.units import read_units
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    segments = pq.read_table(Path(snakemake.input.bitext, "segments.parquet"))
    sides = zip(settings["languages"], snakemake.input.units, strict=True)
    statistics = {
        code: describe_text(segments[code], read_units(Path(units))) for code, units in sides
    }
    Path(snakemake.output[0]).write_text(json.dumps(statistics))
