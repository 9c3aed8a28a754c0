from pathlib import Path

import pandas as pd

from pivotlex.settings.stages import Embedding
from pivotlex.terms.units import Units
from pivotlex.terms.vocabulary import entry_sentences
from pivotlex.vectors.embeddings import learn_vectors
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    vocabulary = pd.read_parquet(snakemake.input.vocabulary)
    units = [Units.load(Path(folder)) for folder in snakemake.input.units]
    sentences = entry_sentences(units, vocabulary, vocabulary["solid"].to_numpy())
    learned = learn_vectors(sentences, vocabulary["key"], Embedding(**settings["embedding"]))
    learned.save(output_folder(snakemake))
