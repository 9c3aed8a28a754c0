"""Scores the thesis's methods for words, and tests each against its baseline.

python benchmarks/thesis.py pivot corpora/general queries/general out --split test
python benchmarks/thesis.py comparable corpora/comparable queries/comparable out --split test
python benchmarks/thesis.py halves corpora/comparable queries/comparable out --split test

`halves` translates one half of a text into the other, where each word's right answer is itself.
No method reads spellings, so the second half is as good as a renamed copy.

Times are of one thread, from tagged text (and, with a pivot, its counts) to the lexicon.
"""

import argparse
import resource
import time
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from planning import inputs_of, load_build, run_method
from threadpoolctl import threadpool_limits

from pivotlex import api
from pivotlex.compiled import Array
from pivotlex.evaluation.comparison import compare
from pivotlex.evaluation.gold import read_gold
from pivotlex.evaluation.outcomes import query_outcomes
from pivotlex.evaluation.seeds import read_word_pairs
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.settings.corpora import DictionarySource
from pivotlex.terms.words import Sentences

CHI = {"association": "chi-square"}
# Each case's method, settings and baseline.
CASES = {
    "pivot": {
        "PCA": ("pivot_context", {}, None),
        "EPCA": ("extended_pivot", {}, "PCA"),
        "EPCA, without the word": ("extended_pivot", {"include_self": False}, "PCA"),
        "PCA, chi-square": ("pivot_context", CHI, "PCA"),
        "EPCA, as in the thesis": (
            "extended_pivot",
            CHI | {"include_self": False},
            "PCA, chi-square",
        ),
    },
    "comparable": {
        "CA": ("context", {}, None),
        "EA": ("extended_context", {}, "CA"),
        "IA": ("iterative_context", {}, "CA"),
        "SA": ("som", {}, "CA"),
        "CA, chi-square": ("context", CHI, "CA"),
        "SA, as in the thesis": ("som", CHI | {"untaught_targets": True}, "CA, chi-square"),
    },
}
CASES["halves"] = {name: case for name, case in CASES["comparable"].items() if name[0] in "CS"}
DIRECTIONS = {
    "pivot": ["ko-fr", "fr-ko", "ko-es", "es-ko"],
    "comparable": ["ko-fr", "fr-ko"],
    "halves": ["ko-fr"],
}
MEASURES = {f"acc@{rank}": ("accuracy", rank) for rank in (1, 2, 20)}


@dataclass(frozen=True)
class Half(Side):
    number: int

    def sentences(self, name: str, kept: Array) -> Sentences:
        whole = super().sentences(name, kept)
        return whole.take(np.random.default_rng(0).permutation(len(whole))[self.number :: 2])[0]


class Halves(Inputs):
    """The source language on both sides, each with a random half of its sentences."""

    def _side(self, prefix: str) -> Side:
        return Half(super()._side("source_").files, int(prefix == "target_"))


def study(arguments: argparse.Namespace, direction: str) -> dict[str, object]:
    """A sweep makes what the methods read, without the index and pages of a plain build."""
    codes = direction.split("-")
    if arguments.kind == "pivot":
        method, data = (
            "pivot-context",
            {"corpora": [str(arguments.data / f"{c}-en") for c in codes]},
        )
    else:
        texts = [str(next(arguments.data.glob(f"text.{code}*"))) for code in codes]
        seed = [str(arguments.queries / f"{direction}.seed.tsv")]
        method, data = "context", {"texts": texts, "seed": seed}
    sweep = {"method": method, "variants": [{}]}
    return {"directions": [direction], "methods": [], "sweeps": [sweep], **data}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=CASES)
    for name in ("data", "queries", "out"):
        parser.add_argument(name, type=lambda path: Path(path).resolve())
    parser.add_argument("--split", default="dev")
    arguments = parser.parse_args()
    cases, scored = CASES[arguments.kind], []
    for name in DIRECTIONS[arguments.kind]:
        api.build(study(arguments, name), arguments.out, cores=1)
        workflow = load_build(arguments.out)
        direction, method = workflow.DIRECTIONS[0], workflow.STUDY.sweeps[0].method
        gold = DictionarySource(
            path=arguments.queries / f"{name}.words.tsv", splits=[arguments.split]
        )
        queries = read_gold(gold, direction)
        if arguments.kind != "pivot":
            queries = queries[queries["band"] == "high"]
        seed = read_word_pairs(workflow.STUDY.seed, direction, without=[gold])
        inputs = inputs_of(workflow, method, seed=seed)
        if arguments.kind == "halves":
            same = [(word, word) for word, _ in seed]
            inputs = Halves(inputs.files, [], inputs.limits, 1, same)
            queries = queries.assign(translations=[[word] for word in queries["source"]])
        for case, (module, settings, _) in cases.items():
            start = time.process_time()
            lexicon = run_method(module, settings, replace(inputs))
            seconds = time.process_time() - start
            outcomes = query_outcomes(lexicon, queries, workflow.STUDY.evaluation.depth, direction)
            scored.append(outcomes.assign(case=case, direction=name, seconds=seconds))

    pooled = dict(list(pd.concat(scored).groupby("case")))
    for case, (_, _, baseline) in cases.items():
        ranks, directions = pooled[case]["rank"], pooled[case]["direction"]
        print(f"\n{case}: {len(ranks)} queries, at most {pooled[case]['seconds'].max():.0f} CPU-s")
        for measure, (_, rank) in MEASURES.items():
            print(measure, f"{100 * ranks.between(1, rank).groupby(directions).mean().mean():.1f}")
        if baseline:
            lead = compare(pooled[baseline], pooled[case], MEASURES, workflow.STUDY.evaluation)
            print(f"Lead over {baseline}, on the pooled queries:\n{lead.round(4)}")
    print(f"\nMost memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GB")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
