from pivotlex.workflow.job import running
from pivotlex.corpus.short_messages import GOLD_MESSAGES
from pivotlex.evaluation.seeds import read_queries, read_word_pairs
from pivotlex.ranker.training.examples import Examples
from pivotlex.representations.inputs import Inputs

with running(snakemake) as job:
    params = job.params
    inputs = Inputs(vars(job.input), params.direction, params.pivots, params.entries, job.threads)
    messages = inputs.message_pairs(GOLD_MESSAGES)
    gold = [
        *read_word_pairs(params.gold, params.direction),
        *zip(messages.source, messages.target, strict=True),
    ]
    held_out = [read_queries(lists, direction) for direction, lists in params.held_out]
    models = next((path.parent for path in job.input.earlier_stages), None)
    examples = Examples(inputs, gold, held_out, params.most_sources)
    examples.write(job.wildcards.stage, models, job.output.examples)
