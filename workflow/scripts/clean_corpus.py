from pivotlex.workflow.job import running
from pivotlex.corpus.bitext import SEGMENTS, clean_bitext
from pivotlex.corpus.dealing import Dealing

with running(snakemake) as job:
    params, other = job.params, job.input.disjoint_from
    dealing = Dealing(
        params.message_language,
        params.gold_words,
        params.share,
        other / SEGMENTS if other else None,
    )
    clean_bitext(params.sources, params.languages, params.cleaning, job.output.bitext, dealing)
