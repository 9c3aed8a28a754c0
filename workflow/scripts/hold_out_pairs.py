from pivotlex.translation.text.pairs import hold_out, load_pairs, save_pairs
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    pairs = hold_out(load_pairs(snakemake.input.bitext), settings["size"], settings["part"])
    save_pairs(pairs, output_folder(snakemake))
