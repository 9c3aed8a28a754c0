from pivotlex.evaluation.descriptions import describe_contexts
from pivotlex.representations.inputs import Inputs
from pivotlex.settings.stages import Entries
from pivotlex.workflow.job import running

with running(snakemake) as job:
    inputs = Inputs(vars(job.input), job.params.pivots, Entries(), job.threads)
    describe_contexts(inputs, inputs.source, job.params.association).to_parquet(job.output.source)
    describe_contexts(inputs, inputs.target, job.params.association).to_parquet(job.output.target)
