from pivotlex.corpus.monolingual import clean_text
from pivotlex.settings.corpora import Cleaning, TextSource
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    sources = [TextSource(**source) for source in settings["sources"]]
    cleaning = Cleaning(**settings["cleaning"])
    clean_text(sources, settings["language"], cleaning, output_folder(snakemake))
