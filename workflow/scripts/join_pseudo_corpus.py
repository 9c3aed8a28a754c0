from pivotlex.translation.pivoting.pseudo_corpus import join_pairs
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    join_pairs(snakemake.input.parts, settings["languages"], output_folder(snakemake))
