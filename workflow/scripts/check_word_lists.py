from pivotlex.evaluation.gold import read_gold
from pivotlex.evaluation.seeds import read_pairs
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.study import SeedSource
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    direction = Direction(*settings["direction"])
    read_pairs([SeedSource(**source) for source in settings["seed"]], direction)
    for source in settings["gold"]:
        read_gold(GoldSource(**source), direction)
