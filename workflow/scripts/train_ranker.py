from pivotlex.workflow.job import running
from pivotlex.ranker.model import train

with running(snakemake) as job:
    train(job.input.examples, job.wildcards.stage, job.threads).save_model(job.output.model)
