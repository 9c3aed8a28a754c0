from pathlib import Path

from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import PhraseExtraction
from pivotlex.translation.phrases.scoring import TUPLES, AlignedCorpus, phrase_table, tuple_table
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    corpus = AlignedCorpus.load(
        Path(snakemake.input.corpus), Path(snakemake.input.links), Direction(*settings["direction"])
    )
    units, folder = PhraseExtraction(**settings["units"]), output_folder(snakemake)
    if settings["model"] == "tuples":
        table, text = tuple_table(corpus, units)
        text.save(folder, TUPLES)
    else:
        table = phrase_table(corpus, units)
    table.save(folder)
