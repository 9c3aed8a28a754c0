from pivotlex.translation.pairs import load_pairs
from pivotlex.translation.training import tokenise_corpus
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    pairs = load_pairs(snakemake.input.pairs)
    tokenise_corpus(pairs, settings["languages"], settings["max_words"], output_folder(snakemake))
