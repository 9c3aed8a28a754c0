from pivotlex.evaluation.descriptions import describe_contexts
from pivotlex.extractors.inputs import Inputs
from pivotlex.settings.layout import Layout
from pivotlex.settings.stages import Entries
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    inputs = Inputs(Layout(**settings["layout"]), Entries(), snakemake.threads)
    for side, path in zip((inputs.source, inputs.target), snakemake.output, strict=True):
        describe_contexts(inputs, side, settings["association"]).to_parquet(path)
