from pivotlex.workflow.job import running
from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.enforcement import decide_uses

with running(snakemake) as job:
    write_tsv(decide_uses(job.params.glossary, [*map(System, job.params.systems)]), job.output.uses)
