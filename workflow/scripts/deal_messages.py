from pivotlex.translation.text.pairs import deal_messages, load_pairs, save_pairs
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    bitexts = [load_pairs(folder) for folder in snakemake.input.bitexts]
    pairs = deal_messages(bitexts, settings["languages"], settings["size"], settings["part"])
    save_pairs(pairs, output_folder(snakemake))
