import pandas as pd

from pivotlex.workflow.job import running
from pivotlex.evaluation.term_errors import analyse_errors

with running(snakemake) as job:
    errors, sizes = analyse_errors(
        pd.read_parquet(job.input.outcomes),
        job.params.methods,
        job.input.vocabularies,
        job.input.contexts,
        job.params.second_dictionary,
        job.params.direction,
    )
    errors.to_parquet(job.output.errors, index=False)
    sizes.to_parquet(job.output.context_sizes, index=False)
