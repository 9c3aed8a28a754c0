from pivotlex.settings.translation import ArpaSource
from pivotlex.translation.language_models.arpa import read_arpa
from pivotlex.translation.text.pairs import input_file
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    read_arpa(input_file(ArpaSource(**settings["source"]))).save(output_folder(snakemake))
