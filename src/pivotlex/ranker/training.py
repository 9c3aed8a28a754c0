"""The ranker's training examples: candidate pairs with their features, labelled by gold lists."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.ranker.model import LABEL, WEIGHT, RankingModel
from pivotlex.ranker.stages import Stage, gather_evidence, second_stage
from pivotlex.representations.inputs import Inputs

# The most sources taken from one study, so that a large corpus does not outweigh the small ones.
_SOURCES = {"first": 4000, "second": 12_000}
# Easy negative examples are subsampled to this share, and weighted to make up for it.
_EASY_SHARE, _EASY_SCORE = 0.1, 0.02


def gather_examples(
    inputs: Inputs, gold: Sequence[tuple[str, str]], first_model: Path | None
) -> pd.DataFrame:
    """For the first stage, or for the second if the first's folder is given.

    Sources whose translation the corpora lack are kept, so that it learns to give low scores.
    """
    evidence, random = gather_evidence(inputs), np.random.default_rng(0)
    rows, gold_pairs = inputs.locate_pairs(gold)
    rows = random.permutation(rows[evidence.source.usable[rows]])
    rows = np.sort(rows[: _SOURCES["second" if first_model else "first"]])
    if first_model:
        stage = second_stage(inputs, evidence, RankingModel.load(first_model, "first"))
    else:
        is_sampled = np.isin(np.arange(len(evidence.source.usable)), rows)
        stage = Stage(evidence.candidates(is_sampled, inputs.threads), evidence.features)
    pairs = stage.pairs(rows)
    examples = pd.DataFrame(stage.describe(pairs), dtype=np.float32)
    examples[LABEL] = pairs.at(gold_pairs)
    if first_model:
        is_easy = (examples["first"] < _EASY_SCORE) & (examples["first_relative"] < 0.3)
    else:
        is_easy = examples[["lemma_both_relative", "whole_both_relative"]].max(axis=1) < 0.1
    examples[WEIGHT] = np.where(is_easy & (examples[LABEL] == 0), 1 / _EASY_SHARE, 1)
    return examples[random.random(len(examples)) * examples[WEIGHT] < 1]
