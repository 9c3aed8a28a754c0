import pandas as pd

from pivotlex.workflow.job import running
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.terms.vocabulary import term_list

with running(snakemake) as job:
    for vocabulary, path in zip(job.input.vocabularies, vars(job.output).values(), strict=True):
        write_tsv(term_list(pd.read_parquet(vocabulary)), path)
