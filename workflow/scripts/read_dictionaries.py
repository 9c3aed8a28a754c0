from pivotlex.workflow.job import running
from pivotlex.representations.dictionaries import save_dictionaries

with running(snakemake) as job:
    save_dictionaries(
        job.params.sources, job.wildcards.language, job.params.pivots, job.output.dictionary
    )
