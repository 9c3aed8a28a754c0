"""Scores eflomal and word2word beside pivotlex, all on the same content words.

python benchmarks/peers.py CORPORA QUERIES OUT --split test

CORPORA holds the Moses files `ko-en`, `fr-en` and so on; QUERIES holds `ko-fr.words.tsv` and so on.
"""

import argparse
import os
import time
from dataclasses import replace
from functools import cache
from pathlib import Path

import pandas as pd
from peer_aligners import eflomal_links, word2word_table
from planning import inputs_of, load_build

from pivotlex import api
from pivotlex.alignment.aligner import align
from pivotlex.alignment.unit_links import link_units
from pivotlex.evaluation.summary import summarise
from pivotlex.extractors.pivot.settings import Triangulation
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.settings.files import parse_assignment
from pivotlex.settings.stages import Alignment
from pivotlex.settings.study import merge
from pivotlex.terms.units import Units

CORES = os.cpu_count()
_CORPUS_FILES = ("units", "pivot_units", "links")
SHOWN = ("acc@1", "acc@20", "yield", "coverage")


@cache
def with_eflomal(own: Path, other: Path, links: Path) -> Path:
    units, pivot = Units.load(own), Units.load(other)
    folder = Path(f"{links}.eflomal")
    if not folder.exists():
        start = time.perf_counter()
        align(units.sentences, pivot.sentences, Alignment(), CORES)
        ours = time.perf_counter() - start
        word_links, theirs = eflomal_links(units.sentences, pivot.sentences)
        print(f"{folder.name[:5]}: eflomal {theirs:.1f} s, ours {ours:.1f} s, {theirs / ours:.1f}×")
        folder.mkdir()
        link_units(units, pivot, word_links, CORES).save(folder)
    return folder


METHODS = ["ranked", "triangulation", "pivot-context", "pivot-multiword", "constituent"]


def eflomal(inputs: Inputs) -> Lexicon:
    """`triangulation`, on eflomal's links."""
    links = {
        f"{end}_links": list(map(with_eflomal, *(side.files[name] for name in _CORPUS_FILES)))
        for end, side in zip(("source", "target"), inputs.sides, strict=True)
    }
    return Triangulation().extract(replace(inputs, files=inputs.files | links))


def first_corpus(side: Side) -> tuple[Path, Path]:
    return side.files["units"][0], side.files["pivot_units"][0]


def word2word(inputs: Inputs) -> Lexicon:
    """Chained through the pivot, each step weighted by the reciprocal of its rank."""
    onward = word2word_table(*first_corpus(inputs.source)).query("forward")
    back = word2word_table(*first_corpus(inputs.target)).query("not forward")
    paths = onward.merge(back, left_on="to", right_on="from")
    paths = paths.assign(
        source=paths["from_x"], target=paths["to_y"], score=1 / (paths["rank_x"] * paths["rank_y"])
    )
    entries = paths.groupby(["source", "target"], as_index=False)["score"].sum()
    entries = (
        entries.sort_values(["source", "score"], ascending=[True, False]).groupby("source").head(20)
    )
    return Lexicon(entries.assign(rank=entries.groupby("source").cumcount() + 1))


PEERS = {"eflomal": eflomal, "word2word": word2word}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpora", "queries", "out"):
        parser.add_argument(name, type=lambda text: Path(text).absolute())
    parser.add_argument("--split", default="dev")
    parser.add_argument("--directions", nargs="+", default=["ko-fr", "fr-ko", "ko-es", "es-ko"])
    parser.add_argument("--pivot", default="en")
    parser.add_argument("--methods", nargs="+", default=METHODS)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    parser.add_argument("--sample", type=int, help="pairs to take from each corpus")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()

    codes = sorted({code for direction in arguments.directions for code in direction.split("-")})
    corpora = [
        {"path": f"{arguments.corpora}/{c}-{arguments.pivot}", "sample": arguments.sample}
        for c in codes
    ]
    config = {"directions": arguments.directions, "pivots": [arguments.pivot], "corpora": corpora}
    for change in [f"methods={arguments.methods}", *arguments.set]:
        config = merge(config, parse_assignment(change))
    api.build(config, arguments.out)
    workflow = load_build(arguments.out)
    for direction in workflow.DIRECTIONS:
        for peer in arguments.peers:
            lexicon = PEERS[peer](inputs_of(workflow, "triangulation", direction, CORES))
            lexicon.write(arguments.out / "lexicons" / str(direction) / f"{peer}.tsv")
    print(mean_scores(arguments, [*arguments.methods, *arguments.peers]).round(1).to_string())


def mean_scores(arguments: argparse.Namespace, systems: list[str]) -> pd.DataFrame:
    """Terms are few, so their `test` figure takes in `dev` too."""
    rows = []
    for direction in arguments.directions:
        for gold in sorted(arguments.queries.glob(f"{direction}.*.tsv")):
            kind = gold.name.split(".")[1]
            splits = sorted({arguments.split, "dev"}) if kind == "terms" else [arguments.split]
            for system in systems if kind != "seed" else ():
                lexicon = arguments.out / "lexicons" / direction / f"{system}.tsv"
                scores = summarise(gold, [lexicon], splits)["lexicons"][0]["bands"]["all"]
                rows.append({"queries": kind, "system": system} | {n: scores[n] for n in SHOWN})
    return pd.DataFrame(rows).groupby(["queries", "system"], sort=False).mean()


if __name__ == "__main__":
    main()
