from pivotlex.workflow.job import running
from pivotlex.translation.text.pairs import hold_out, load_pairs, save_pairs

with running(snakemake) as job:
    training, tuning = hold_out(load_pairs(job.input.bitext), job.params.size)
    save_pairs(training, job.output.training)
    save_pairs(tuning, job.output.tuning)
