from pivotlex.corpus.download import download
from pivotlex.settings.corpora import Origin
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    download(Origin(**settings["origin"]))
