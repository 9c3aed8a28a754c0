"""Labelled pairs for the ranker to learn from."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.ranker.model import LABEL, WEIGHT, RankingModel
from pivotlex.ranker.stages import Stage, gather_evidence, second_stage
from pivotlex.representations.inputs import Inputs

# Sources from one study, so that a large corpus does not outweigh the small ones.
_SOURCES = {"first": 4000, "second": 12_000}
# Of the wrong pairs that are plainly wrong, only this share is kept, with a weight to match.
_PLAIN_SHARE, _PLAINLY_WRONG = 0.1, 0.02


def gather_examples(
    inputs: Inputs, gold: Sequence[tuple[str, str]], first_model: Path | None
) -> pd.DataFrame:
    """For the first stage, or for the second if the first's folder is given.

    Sources whose translation the corpora lack are kept: they teach the ranker to abstain.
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
        plain = (examples["first"] < _PLAINLY_WRONG) & (examples["first_relative"] < 0.3)
    else:
        plain = examples[["lemma_both_relative", "whole_both_relative"]].max(axis=1) < 0.1
    examples[WEIGHT] = np.where(plain & (examples[LABEL] == 0), 1 / _PLAIN_SHARE, 1)
    return examples[random.random(len(examples)) * examples[WEIGHT] < 1]
