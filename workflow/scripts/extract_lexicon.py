import sys

from pivotlex.workflow.job import running
from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.lexicon.review import apply_review
from pivotlex.representations.inputs import Inputs

# XGBoost would spend a second on importing scikit-learn if it is installed, and never use it.
sys.modules["sklearn"] = None

with running(snakemake) as job:
    params = job.params
    seed = read_word_pairs(params.seed, params.direction, without=params.gold)
    codes = params.direction, params.pivots
    inputs = Inputs(vars(job.input), *codes, params.entries, job.threads, seed, params.marks)
    lexicon = params.settings.extract(inputs)
    reviewed = apply_review(lexicon, params.marks, params.direction, params.entries.top_k)
    reviewed.write(job.output.lexicon)
    for name, table in lexicon.details.items():
        table.to_parquet(job.output.details / f"{name}.parquet")
