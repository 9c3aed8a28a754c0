import numpy as np
import pandas as pd

from pivotlex.extractors.ranked.encoded import is_encoded
from pivotlex.vectors.encoder import encode
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    vocabulary = pd.read_parquet(snakemake.input.vocabulary)
    words = vocabulary.loc[is_encoded(vocabulary), "text"].tolist()
    vectors = encode(words, settings["encoder"], snakemake.threads)
    np.save(output_folder(snakemake) / "vectors.npy", vectors)
