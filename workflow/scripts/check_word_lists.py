from pivotlex.workflow.job import running
from pivotlex.evaluation.gold import read_gold
from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.lexicon.marks import read_marks
from pivotlex.lexicon.term_list import read_term_list

with running(snakemake) as job:
    read_word_pairs(job.params.seed, job.params.direction)
    for source in job.params.gold:
        read_gold(source, job.params.direction)
    for source in job.params.reviewed:
        read_marks(source)
    for source in job.params.term_lists:
        read_term_list(source, source.language or job.params.direction.source)
