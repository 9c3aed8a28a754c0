from pivotlex.workflow.job import running
from pivotlex.alignment.links import Links
from pivotlex.alignment.unit_links import link_units
from pivotlex.terms.units import Units

with running(snakemake) as job:
    units, other = Units.load(job.input.units), Units.load(job.input.other_units)
    links = Links.load(job.input.word_links)
    links = links.flipped() if job.params.flip else links
    link_units(units, other, links, job.threads).save(job.output.links)
