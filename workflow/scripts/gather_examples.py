from pivotlex.workflow.job import running
from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.ranker.training import gather_examples
from pivotlex.representations.inputs import Inputs

with running(snakemake) as job:
    gold = read_word_pairs(job.params.gold, job.params.direction)
    codes = job.params.direction, job.params.pivots
    inputs = Inputs(vars(job.input), *codes, job.params.entries, job.threads)
    first_model = next((path.parent for path in job.input.first_stage), None)
    gather_examples(inputs, gold, first_model).to_parquet(job.output.examples)
