from pivotlex.workflow.job import running
from pivotlex.translation.language_models.arpa import read_arpa
from pivotlex.translation.text.pairs import input_file

with running(snakemake) as job:
    read_arpa(input_file(job.params.source)).save(job.output.model)
