from pathlib import Path

from pivotlex.settings.languages import language
from pivotlex.settings.stages import Terms
from pivotlex.tagging.text import TaggedText
from pivotlex.terms.units import find_units
from pivotlex.terms.wanted import add_wanted
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    text = TaggedText.load(Path(snakemake.input.tagged))
    units = find_units(text, language(settings["language"]), Terms(**settings["terms"]))
    folder = output_folder(snakemake)
    if wanted := settings.get("wanted"):
        units = add_wanted(units, text, language(settings["language"]), wanted, folder)
    units.save(folder)
