from pathlib import Path

import pandas as pd

from pivotlex.alignment.joining import link_shared, read_shared, shared_lines
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.settings.stages import Alignment
from pivotlex.terms.units import Units
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    bitexts = [Path(folder, SEGMENTS) for folder in snakemake.input.bitexts]
    known = (pd.read_parquet(Path(folder, SEGMENTS)) for folder in snakemake.input.direct)
    lines = shared_lines(*read_shared(*bitexts, settings["pivot"]), settings["pivot"], *known)
    units = [Units.load(Path(folder)) for folder in snakemake.input.units]
    links = link_shared(*units, lines, Alignment(**settings["alignment"]), snakemake.threads)
    links.save(output_folder(snakemake))
