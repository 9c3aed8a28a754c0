import pandas as pd

from pivotlex.workflow.job import running
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.translation.scores import strategy_scores

with running(snakemake) as job:
    tables = list(map(strategy_scores, job.params.texts))
    for table, path in zip(
        [pd.concat(tables), *tables], [job.output.scores, *job.output.by_text], strict=True
    ):
        write_tsv(table, path)
