from pivotlex.workflow.job import running
from pivotlex.lookup.examples import CorpusSide
from pivotlex.lookup.indexing import IndexContents, write_index

with running(snakemake) as job:
    files = job.input
    folders = zip(files.bitexts, files.tagged, files.units, files.other_units, strict=True)
    contents = IndexContents(
        direction=job.wildcards.direction,
        method=job.params.method,
        sides=[
            CorpusSide(*codes, *own) for codes, own in zip(job.params.sides, folders, strict=True)
        ],
        vocabulary=files.vocabulary,
        min_count=job.params.min_count,
        marks=job.params.marks,
        termhood=files.termhood,
    )
    write_index(files.lexicon, contents, job.output.database)
