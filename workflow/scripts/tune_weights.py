from pivotlex.workflow.job import running
from pivotlex.translation.decoding.system import System
from pivotlex.translation.text.pairs import load_pairs
from pivotlex.translation.tuning import tune

with running(snakemake) as job:
    system, pairs = System(job.params.system), load_pairs(job.input.pairs)
    sides = (pairs[code].to_pylist() for code in system.direction)
    system.weights = tune(system, *sides, job.params.tuning, job.threads)
    system.save_weights(job.output.weights)
