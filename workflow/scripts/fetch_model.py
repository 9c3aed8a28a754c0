import json
from pathlib import Path

from pivotlex.workflow.job import job

with job(snakemake) as settings:
    if settings["library"] == "stanza":
        from pivotlex.tagging.stanza_backend import fetch_model
    else:
        from pivotlex.vectors.encoder import fetch_model
    record = [f"{settings['library']}:{settings['name']}", fetch_model(settings["name"])]
    Path(snakemake.output[0]).write_text(json.dumps(record))
