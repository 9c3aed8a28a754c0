from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source
from pivotlex.translation.text.pairs import input_file, read_input, save_pairs
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    text, reference = (
        settings[name] and Source(**settings[name]) for name in ("text", "reference")
    )
    pairs = read_input(input_file(text), reference, Direction(*settings["direction"]))
    save_pairs(pairs, output_folder(snakemake))
