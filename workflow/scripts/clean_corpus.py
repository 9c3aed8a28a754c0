from pivotlex.workflow.job import running
from pivotlex.corpus.bitext import clean_bitext

with running(snakemake) as job:
    clean_bitext(
        job.params.sources,
        job.params.languages,
        job.params.cleaning,
        job.output.bitext,
        hold_out_words=job.params.hold_out_words,
        held_out_by=job.params.held_out_by,
        disjoint_from=job.input.disjoint_from or None,
    )
