from pivotlex.translation.phrases.corpus import tokenise_corpus
from pivotlex.translation.text.pairs import load_pairs
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    pairs = load_pairs(snakemake.input.pairs)
    tokenise_corpus(pairs, settings["languages"], settings["max_words"], output_folder(snakemake))
