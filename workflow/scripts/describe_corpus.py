import json

from pivotlex.workflow.job import running
from pivotlex.evaluation.descriptions import describe_text

with running(snakemake) as job:
    sides = {job.wildcards.language: job.input.units, job.params.pivot: job.input.pivot_units}
    statistics = {code: describe_text(job.input.bitext, code, sides[code]) for code in sides}
    job.output.statistics.write_text(json.dumps(statistics))
