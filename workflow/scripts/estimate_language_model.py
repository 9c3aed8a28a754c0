from pathlib import Path

from pivotlex.translation.language_models.kneser_ney import estimate
from pivotlex.translation.language_models.word_classes import estimate_class_model
from pivotlex.translation.text.tokenised import TokenisedText
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    text = TokenisedText.load(Path(snakemake.input.corpus), settings["text"])
    if settings["over"] == "words":
        model = estimate(text, settings["order"])
    else:
        tagged = next(map(Path, snakemake.input.get("tagged", [])), None)
        model = estimate_class_model(text, settings["order"], tagged)
    model.save(output_folder(snakemake))
