from pivotlex.workflow.job import running
from pivotlex.translation.phrases.corpus import align_corpus

with running(snakemake) as job:
    params, tagged = job.params, dict(zip(job.params.languages, job.input.tagged, strict=False))
    align_corpus(
        job.input.corpus,
        params.languages,
        tagged,
        params.on_words,
        params.alignment,
        job.threads,
        job.output.links,
    )
