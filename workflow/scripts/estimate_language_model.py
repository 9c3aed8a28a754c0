from pathlib import Path

from pivotlex.translation.kneser_ney import estimate
from pivotlex.translation.text import Text
from pivotlex.translation.word_classes import estimate_class_model
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    text = Text.load(Path(snakemake.input.corpus), settings["text"])
    if settings["over"] == "words":
        model = estimate(text, settings["order"])
    else:
        tagged = next(map(Path, snakemake.input.get("tagged", [])), None)
        model = estimate_class_model(text, settings["order"], tagged)
    model.save(output_folder(snakemake))
