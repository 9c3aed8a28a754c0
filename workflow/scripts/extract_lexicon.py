from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.lexicon.review import apply_review
from pivotlex.representations.inputs import Inputs
from pivotlex.workflow.job import running

with running(snakemake) as job:
    params = job.params
    seed = read_word_pairs(params.seed, params.direction, without=params.gold)
    inputs = Inputs(vars(job.input), params.pivots, params.entries, job.threads, seed, params.marks)
    lexicon = params.settings.extract(inputs)
    apply_review(lexicon, params.marks, params.entries.top_k).write(job.output.lexicon)
    for name, table in lexicon.details.items():
        table.to_parquet(job.output.details / f"{name}.parquet")
