from pivotlex.settings.corpora import CorpusSource
from pivotlex.translation.text.pairs import read_pairs, save_pairs
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    sources = [CorpusSource(**source) for source in settings["sources"]]
    save_pairs(read_pairs(sources, tuple(settings["languages"])), output_folder(snakemake))
