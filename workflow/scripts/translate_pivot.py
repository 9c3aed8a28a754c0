from pivotlex.workflow.job import running
from pivotlex.translation.decoding.system import System
from pivotlex.translation.pivoting.pseudo_corpus import translate_pivot

with running(snakemake) as job:
    system, other = System(job.params.system), job.params.real_language
    shard, shards = int(job.wildcards.shard) - 1, int(job.wildcards.shards)
    translate_pivot(job.input.pairs, system, other, shard, shards, job.threads, job.output.pairs)
