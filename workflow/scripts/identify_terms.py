from pivotlex.workflow.job import running
from pivotlex.tagging.text import TaggedText
from pivotlex.teaching.grammar import language_of
from pivotlex.terms.units import find_units
from pivotlex.terms.wanted import add_wanted, with_wanted_words

with running(snakemake) as job:
    text, data = (
        TaggedText.load(job.input.tagged),
        language_of(job.input.tagged, job.wildcards.language),
    )
    if job.params.wanted:
        text = with_wanted_words(text, data, job.params.wanted)
    units = find_units(text, data, job.params.terms)
    if job.params.wanted:
        units = add_wanted(units, text, data, job.params.wanted, job.output.units)
    units.save(job.output.units)
