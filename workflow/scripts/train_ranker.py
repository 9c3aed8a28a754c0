import json

from pivotlex.workflow.job import running
from pivotlex.ranker.training.fitting import Lesson, fit

with running(snakemake) as job:
    training = list(map(Lesson, job.input.training, job.params.training))
    validation = list(map(Lesson, job.input.validation, job.params.validation))
    booster, record = fit(job.wildcards.stage, training, validation, job.threads)
    job.output.model.write_bytes(booster.save_raw("ubj"))
    job.output.record.write_text(f"{json.dumps(record, indent=1)}\n", encoding="utf-8")
