from pivotlex.formats.plain_tsv import write_tsv
from pivotlex.settings.translation import Glossary, SystemParts
from pivotlex.translation.decoding.system import System
from pivotlex.translation.glossary.enforcement import decide_uses
from pivotlex.translation.text.pairs import GLOSSARY
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    systems = [System(SystemParts(**parts)) for parts in settings["systems"]]
    uses = decide_uses(Glossary(**settings["glossary"]), systems)
    write_tsv(uses, output_folder(snakemake) / GLOSSARY)
