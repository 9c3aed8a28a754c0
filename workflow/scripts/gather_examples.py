from pathlib import Path

from pivotlex.evaluation.seeds import read_pairs
from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.ranked.examples import gather_examples
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.layout import Layout
from pivotlex.settings.stages import Entries
from pivotlex.workflow.job import job

with job(snakemake) as settings:
    gold = read_pairs(
        [GoldSource(**source) for source in settings["gold"]], Direction(*settings["direction"])
    )
    inputs = Inputs(Layout(**settings["layout"]), Entries(**settings["limits"]), snakemake.threads)
    first_model = next((Path(path).parent for path in snakemake.input.first_stage), None)
    gather_examples(inputs, gold, first_model).to_parquet(snakemake.output[0])
