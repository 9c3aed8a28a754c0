from pivotlex.workflow.job import running
from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.evaluation.seeds import listed_headwords
from pivotlex.teaching.segments import teach_segments
from pivotlex.teaching.teacher import Teacher

with running(snakemake) as job:
    files, params, code = job.input, job.params, job.wildcards.language
    teach_segments(
        files.segments / f"{job.wildcards.part}.parquet",
        code,
        files.parallel / SEGMENTS,
        Teacher.load(files.teacher, params.teacher_language),
        (listed_headwords(code, params.dictionaries, params.seeds), params.terms),
        job.output.tagged,
        job.threads,
    )
