from pivotlex.workflow.job import running
from pivotlex.evaluation.descriptions import describe_contexts
from pivotlex.representations.inputs import Inputs
from pivotlex.settings.stages import Entries

with running(snakemake) as job:
    direction = job.wildcards.direction.split("-")
    inputs = Inputs(vars(job.input), direction, job.params.pivots, Entries(), job.threads)
    describe_contexts(inputs, inputs.source, job.params.association).to_parquet(job.output.source)
    describe_contexts(inputs, inputs.target, job.params.association).to_parquet(job.output.target)
