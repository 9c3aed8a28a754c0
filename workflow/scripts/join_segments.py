from pathlib import Path

import pandas as pd

from pivotlex.alignment.joining import link_shared, shared_lines
from pivotlex.settings.stages import Alignment
from pivotlex.terms.units import Units
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    folders = [*snakemake.input.bitexts, *snakemake.input.direct]
    source, target, *known = (
        pd.read_parquet(Path(folder, "segments.parquet")) for folder in folders
    )
    lines = shared_lines(source, target, settings["pivot"], *known)
    units = [Units.load(Path(folder)) for folder in snakemake.input.units]
    links = link_shared(*units, lines, Alignment(**settings["alignment"]), snakemake.threads)
    links.save(output_folder(snakemake))
