from pathlib import Path

from pivotlex.evaluation.seeds import read_pairs
from pivotlex.extractors.inputs import Inputs
from pivotlex.extractors.run import run_method
from pivotlex.lexicon.review import apply_review
from pivotlex.settings.codes import Direction
from pivotlex.settings.evaluation import GoldSource
from pivotlex.settings.layout import Layout
from pivotlex.settings.stages import Entries
from pivotlex.settings.study import SeedSource
from pivotlex.workflow.gather import sharded_job
from pivotlex.workflow.job import output_folder

with sharded_job(snakemake) as (settings, shards):
    seed = read_pairs(
        [SeedSource(**source) for source in settings["seed"]],
        Direction(*settings["direction"]),
        without=[GoldSource(**source) for source in settings["gold"]],
    )
    judged, limits = list(map(tuple, settings["judged"])), Entries(**settings["limits"])
    inputs = Inputs(Layout(**settings["layout"]), limits, snakemake.threads, seed, judged, shards)
    lexicon = run_method(settings["method"], settings["settings"], inputs)
    apply_review(lexicon, judged, limits.top_k).write(Path(snakemake.output[0]))
    details = output_folder(snakemake)
    for name, table in lexicon.details.items():
        table.to_parquet(details / f"{name}.parquet")
