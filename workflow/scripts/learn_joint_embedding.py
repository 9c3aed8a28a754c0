from pivotlex.workflow.job import running
from pivotlex.terms.vocabulary import word_sentences
from pivotlex.vectors.joint import learn_joint_vectors

with running(snakemake) as job:
    sides = map(word_sentences, ([units] for units in job.input.units), job.input.vocabularies)
    first, second = learn_joint_vectors(*zip(*sides, strict=True), job.params.embedding)
    first.save(job.output.first)
    second.save(job.output.second)
