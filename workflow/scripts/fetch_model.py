import json

from pivotlex.workflow.job import running

with running(snakemake) as job:
    if job.wildcards.name == "stanza":
        from pivotlex.tagging.stanza_backend import fetch_model
    else:
        from pivotlex.vectors.encoder import fetch_model
    record = [f"{job.wildcards.name}:{job.params.model}", fetch_model(job.params.model)]
    job.output.receipt.write_text(json.dumps(record))
