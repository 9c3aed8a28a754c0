from pivotlex.workflow.job import running
from pivotlex.translation.phrases.scoring import TUPLES, AlignedCorpus, phrase_table, tuple_table

with running(snakemake) as job:
    corpus = AlignedCorpus.load(job.input.corpus, job.input.links, job.params.direction)
    if job.params.as_tuples:
        table, text = tuple_table(corpus, job.params.extraction)
        text.save(job.output.table, TUPLES)
    else:
        table = phrase_table(corpus, job.params.extraction)
    table.save(job.output.table)
