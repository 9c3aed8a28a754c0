from pivotlex.workflow.job import running
from pivotlex.corpus.download import download
from pivotlex.workflow.resources import unpacked_size

with running(snakemake) as job:
    size = unpacked_size(download(job.params.origin))
    # Later jobs ask for memory by this size. Little of a package is ever read.
    job.output.receipt.write_text("" if job.params.origin.package else str(size))
