from pathlib import Path

from pivotlex.translation.language_models.arpa import write_arpa
from pivotlex.translation.language_models.ngrams import LanguageModel
from pivotlex.workflow.job import job

with job(snakemake):
    write_arpa(LanguageModel.load(Path(snakemake.input.model)), Path(snakemake.output[0]))
