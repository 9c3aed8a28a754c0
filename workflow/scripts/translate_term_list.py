from pivotlex.workflow.job import running
from pivotlex.export.sheets import write_term_lists
from pivotlex.lookup.index import Index

with running(snakemake) as job, Index(job.input.database) as index:
    write_term_lists(index, job.params.terms, job.output.translated, job.output.untranslated)
