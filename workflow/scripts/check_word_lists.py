from pivotlex.evaluation.gold import read_gold
from pivotlex.evaluation.seeds import read_pairs
from pivotlex.lexicon.marks import read_marks
from pivotlex.lexicon.term_list import read_term_list
from pivotlex.settings.codes import Direction
from pivotlex.settings.corpora import Source
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.study import SeedSource, TermList
from pivotlex.workflow.job import job, output_folder

with job(snakemake) as settings:
    direction = Direction(*settings["direction"])
    read_pairs([SeedSource(**source) for source in settings["seed"]], direction)
    for source in settings["gold"]:
        read_gold(GoldSource(**source), direction)
    for source in settings["reviewed"]:
        read_marks(Source(**source))
    for source in settings["term_lists"]:
        read_term_list(TermList(**source), source["language"] or direction.source)
    output_folder(snakemake)
