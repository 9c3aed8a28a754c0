import pandas as pd

from pivotlex.settings.layout import Text
from pivotlex.terms.termhood import measure_termhood
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    texts, background = (
        [Text(**text) for text in settings[name]] for name in ("texts", "background")
    )
    vocabulary, code = pd.read_parquet(snakemake.input.vocabulary), settings["language"]
    table = measure_termhood(vocabulary, code, texts, background, settings["corpus_size"])
    table.to_parquet(snakemake.output[0])
