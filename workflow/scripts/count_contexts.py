from pathlib import Path

from pivotlex.terms.units import Units
from pivotlex.vectors.contexts import count_contexts
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    units, other = (Units.load(Path(snakemake.input[name])) for name in ("units", "other_units"))
    count_contexts(units, other, snakemake.threads).save(output_folder(snakemake) / "counts.npz")
