from pathlib import Path

from pivotlex.alignment.aligner import align
from pivotlex.settings.stages import Alignment
from pivotlex.terms.units import Units
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    units, other = (Units.load(Path(snakemake.input[name])) for name in ("units", "other_units"))
    links = align(
        units.sentences, other.sentences, Alignment(**settings["alignment"]), snakemake.threads
    )
    links.save(output_folder(snakemake) / "links.npz")
