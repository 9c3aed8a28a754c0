from pivotlex.settings.languages import language
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.units import find_units
from pivotlex.terms.wanted import add_wanted
from pivotlex.workflow.job import running

with running(snakemake) as job:
    text, data = TaggedText.load(job.input.tagged), language(job.wildcards.language)
    units = find_units(text, data, job.params.terms)
    if job.params.wanted:
        units = add_wanted(units, text, data, job.params.wanted, job.output.units)
    units.save(job.output.units)
