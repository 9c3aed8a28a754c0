import numpy as np
import pandas as pd

from pivotlex.workflow.job import running
from pivotlex.ranker.features.encoder import is_encoded
from pivotlex.vectors.encoder import encode

with running(snakemake) as job:
    vocabulary = pd.read_parquet(job.input.vocabulary)
    words = vocabulary.loc[is_encoded(vocabulary), "text"].tolist()
    np.save(job.output.encoding, encode(words, job.params.encoder, job.threads, job.params.device))
