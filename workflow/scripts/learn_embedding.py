from pivotlex.workflow.job import running
from pivotlex.terms.vocabulary import word_sentences
from pivotlex.vectors.embeddings import learn_vectors

with running(snakemake) as job:
    sentences, keys = word_sentences(job.input.units, job.input.vocabulary)
    learn_vectors(sentences, keys, job.params.embedding).save(job.output.embedding)
