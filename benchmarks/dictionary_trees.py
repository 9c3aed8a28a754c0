"""Trains the trees with which `ranked` weighs dictionaries: resources/ranker/dictionary.ubj.

The study names corpora, `dictionaries`, and as `gold` the pairs to learn from.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from planning import inputs_of, load_build

from pivotlex import api
from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.ranker.features.dictionaries import DictionaryFeatures
from pivotlex.ranker.model import LABEL, PRIOR, RankingModel
from pivotlex.ranker.stages import gather_evidence, second_stage
from pivotlex.settings.files import read_config
from pivotlex.settings.paths import with_absolute_paths
from pivotlex.settings.study import read_study
from pivotlex.vectors.sparse import keep_rows

# Users' dictionaries are of any size: the shares of the two sides' words that each round keeps.
COVERAGES = [(1, 1), (1, 1), (1, 1), (0.5, 0.5), (1, 0), (0, 1), (0.1, 0.1)]


def training_examples(workflow, direction, threads):
    study, random = workflow.STUDY, np.random.default_rng(0)
    inputs = inputs_of(workflow, "ranked", direction, threads)
    evidence, folder = gather_evidence(inputs), study.ranked.model_folder()
    stage = second_stage(inputs, evidence, RankingModel.load(folder, "first"))
    gold = workflow.gold_lists(workflow.plan.graph.defaults | {"direction": direction})
    rows, gold_pairs = inputs.locate_pairs(read_word_pairs(gold, direction))
    dictionaries, rows = DictionaryFeatures.read(inputs, evidence), random.permutation(rows)
    for number, shares in enumerate(COVERAGES):
        source, target = (
            keep_rows(words, random.random(words.shape[0]) < share)
            for words, share in zip((dictionaries.source, dictionaries.target), shares, strict=True)
        )
        pairs = stage.pairs(np.sort(rows[number :: len(COVERAGES)]))
        prior = RankingModel.load(folder, "second").log_odds(features := stage.describe(pairs))
        thinned = replace(dictionaries, source=source, target=target).features(pairs)
        kept = {name: features[name] for name in ("first", "first_best", "same_tag")}
        yield pd.DataFrame(thinned | kept | {PRIOR: prior, LABEL: pairs.at(gold_pairs)})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--cores", type=int, default=2)
    arguments = parser.parse_args()
    study = with_absolute_paths(read_study(read_config(arguments.study)))
    config = study.model_dump(mode="json", exclude_unset=True)
    api.build(config, arguments.output, cores=arguments.cores)
    workflow = load_build(arguments.output)
    table = pd.concat(
        t for d in workflow.DIRECTIONS for t in training_examples(workflow, d, arguments.cores)
    )
    labels = table.pop(LABEL).to_numpy()
    model = RankingModel(()).adapted(
        {name: table[name].to_numpy() for name in table}, labels, "dictionary"
    )
    model.boosters[0].save_model(arguments.output / "dictionary.ubj")


if __name__ == "__main__":
    main()
