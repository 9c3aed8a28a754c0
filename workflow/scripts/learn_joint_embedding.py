from pathlib import Path

import pandas as pd

from pivotlex.settings.joint import JointEmbedding
from pivotlex.terms.units import Units
from pivotlex.terms.vocabulary import entry_sentences
from pivotlex.vectors.joint import learn_joint_vectors
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    vocabularies = list(map(pd.read_parquet, snakemake.input.vocabularies))
    texts = [
        entry_sentences([Units.load(Path(folder))], entries, entries["solid"].to_numpy())
        for folder, entries in zip(snakemake.input.units, vocabularies, strict=True)
    ]
    keys = [entries["key"] for entries in vocabularies]
    spaces = learn_joint_vectors(texts, keys, JointEmbedding(**settings["embedding"]))
    for space, folder in zip(spaces, snakemake.output, strict=True):
        space.save(Path(folder))
