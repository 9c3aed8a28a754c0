from pathlib import Path

from pivotlex.settings.translation import Cascade, SystemParts
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.marking import GlossaryEntries
from pivotlex.translation.text.pairs import TRANSLATION, load_pairs, write_lines
from pivotlex.translation.translator import translate_lines
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    systems = [System(SystemParts(**parts)) for parts in settings["systems"]]
    lines = load_pairs(snakemake.input.pairs)[systems[0].direction.source].to_pylist()
    terms = next(
        (GlossaryEntries.load(Path(folder)) for folder in snakemake.input.get("terms", [])), None
    )
    made = translate_lines(lines, systems, snakemake.threads, Cascade(**settings["cascade"]), terms)
    write_lines(made, output_folder(snakemake) / TRANSLATION)
