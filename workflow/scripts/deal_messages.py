from pivotlex.workflow.job import running
from pivotlex.translation.text.pairs import deal_messages, load_pairs, save_pairs

with running(snakemake) as job:
    bitexts = list(map(load_pairs, job.input.bitexts))
    for name, pairs in deal_messages(bitexts, job.params.languages, job.params.size).items():
        save_pairs(pairs, getattr(job.output, name))
