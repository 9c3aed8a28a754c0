from pivotlex.extractors.dictionaries import save_dictionaries
from pivotlex.settings.corpora import DictionarySource
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    sources = [DictionarySource(**source) for source in settings["sources"]]
    save_dictionaries(sources, settings["language"], settings["pivots"], output_folder(snakemake))
