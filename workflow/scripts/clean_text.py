from pivotlex.corpus.monolingual import clean_text
from pivotlex.workflow.job import running

with running(snakemake) as job:
    clean_text(job.params.sources, job.wildcards.language, job.params.cleaning, job.output.text)
