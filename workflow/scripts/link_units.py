from pathlib import Path

from pivotlex.alignment.links import Links
from pivotlex.alignment.unit_links import link_units
from pivotlex.terms.units import Units
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    units, other = (Units.load(Path(snakemake.input[name])) for name in ("units", "other_units"))
    links = Links.load(Path(snakemake.input.alignment, "links.npz"))
    links = links.flipped() if settings["flip"] else links
    link_units(units, other, links, snakemake.threads).save(output_folder(snakemake))
