from pivotlex.workflow.job import running
from pivotlex.translation.language_models.arpa import write_arpa
from pivotlex.translation.language_models.ngrams import LanguageModel

with running(snakemake) as job:
    write_arpa(LanguageModel.load(job.input.model), job.output.arpa)
