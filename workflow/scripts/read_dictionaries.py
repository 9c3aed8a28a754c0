from pivotlex.representations.dictionaries import save_dictionaries
from pivotlex.workflow.job import running

with running(snakemake) as job:
    save_dictionaries(
        job.params.sources, job.wildcards.language, job.params.pivots, job.output.dictionary
    )
