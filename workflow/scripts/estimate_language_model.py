from pivotlex.workflow.job import running
from pivotlex.translation.language_models.kneser_ney import estimate
from pivotlex.translation.language_models.word_classes import estimate_class_model
from pivotlex.translation.text.tokenised import TokenisedText

with running(snakemake) as job:
    text = TokenisedText.load(job.input.corpus, job.wildcards.text)
    if job.wildcards.over == "words":
        model = estimate(text, job.params.order)
    else:
        model = estimate_class_model(text, job.params.order, next(iter(job.input.tagged), None))
    model.save(job.output.model)
