from pivotlex.workflow.job import running
from pivotlex.lookup.index import Index
from pivotlex.report.page import write_page

with running(snakemake) as job, Index(job.input.database) as index:
    write_page(
        index,
        job.input.figures,
        job.output.page,
        job.params.warnings.read(),
        job.params.private_folders,
    )
