from pivotlex.workflow.job import running
from pivotlex.alignment.aligner import align
from pivotlex.terms.units import read_sentences

with running(snakemake) as job:
    align(*map(read_sentences, job.input.units), job.params.alignment, job.threads).save(
        job.output.links
    )
