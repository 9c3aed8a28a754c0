from pivotlex.settings.corpora import VectorSource
from pivotlex.vectors.given import save_given_vectors
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    source = VectorSource(**settings["source"])
    save_given_vectors(source, settings["max_words"], output_folder(snakemake))
