from pivotlex.settings.translation import SystemParts, Tuning
from pivotlex.translation.decoding.system import System
from pivotlex.translation.text.pairs import load_pairs
from pivotlex.translation.tuning import tune
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    system, pairs = System(SystemParts(**settings["system"])), load_pairs(snakemake.input.pairs)
    sides = (pairs[code].to_pylist() for code in system.direction)
    system.weights = tune(system, *sides, Tuning(**settings["tuning"]), snakemake.threads)
    system.save_weights(output_folder(snakemake))
