from pivotlex.workflow.job import running
from pivotlex.translation.text.pairs import load_pairs, write_lines

with running(snakemake) as job:
    pairs = load_pairs(job.input.pairs)
    write_lines(pairs[job.wildcards.source].to_pylist(), job.output.source)
    write_lines(pairs[job.wildcards.target].to_pylist(), job.output.target)
