from pivotlex.settings.codes import Direction
from pivotlex.settings.translation import Glossary
from pivotlex.translation.glossary import Terms
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    terms = Terms.read(Glossary(**settings["glossary"]), Direction(*settings["direction"]))
    terms.save(output_folder(snakemake))
