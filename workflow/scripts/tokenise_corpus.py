from pivotlex.workflow.job import running
from pivotlex.translation.phrases.corpus import tokenise_corpus
from pivotlex.translation.text.pairs import load_pairs

with running(snakemake) as job:
    pairs = load_pairs(job.input.pairs)
    tokenise_corpus(pairs, job.params.languages, job.params.max_words, job.output.corpus)
