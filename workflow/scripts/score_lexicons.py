from pivotlex.workflow.job import running
from pivotlex.evaluation.study import score_lexicons

with running(snakemake) as job:
    tables = score_lexicons(job.params.runs, job.params.gold, job.params.evaluation)
    for name, table in tables.items():
        table.to_parquet(getattr(job.output, name), index=False)
