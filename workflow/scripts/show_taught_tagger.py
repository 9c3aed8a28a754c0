import shutil

from pivotlex.workflow.job import running
from pivotlex.teaching.grammar import GRAMMAR, WORDS

with running(snakemake) as job:
    shutil.copyfile(job.input.tagged / WORDS, job.output.words)
    shutil.copyfile(job.input.tagged / GRAMMAR, job.output.grammar)
