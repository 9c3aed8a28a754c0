from pivotlex.workflow.job import running
from pivotlex.translation.text.pairs import input_file, read_input, save_pairs

with running(snakemake) as job:
    pairs = read_input(input_file(job.params.text), job.params.reference, job.params.direction)
    save_pairs(pairs, job.output.pairs)
