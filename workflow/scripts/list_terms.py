from pathlib import Path

import pandas as pd

from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.terms.vocabulary import term_list
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    write_tsv(term_list(pd.read_parquet(snakemake.input.vocabulary)), Path(snakemake.output[0]))
