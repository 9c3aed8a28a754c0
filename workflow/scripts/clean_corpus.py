from pathlib import Path

from pivotlex.corpus.bitext import clean_bitext
from pivotlex.settings.corpora import Cleaning, CorpusSource
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    clean_bitext(
        [CorpusSource(**source) for source in settings["sources"]],
        tuple(settings["languages"]),
        Cleaning(**settings["cleaning"]),
        output_folder(snakemake),
        hold_out_words=settings["hold_out_words"],
        held_out_by=settings["held_out_by"],
        disjoint_from=next(map(Path, snakemake.input.get("disjoint_from", [])), None),
    )
