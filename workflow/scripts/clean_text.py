from pivotlex.workflow.job import running
from pivotlex.corpus.monolingual import clean_text

with running(snakemake) as job:
    clean_text(job.params.sources, job.wildcards.language, job.params.cleaning, job.output.text)
