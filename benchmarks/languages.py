"""Scores every direction that has queries, with each language's own tagger or the taught one.

python benchmarks/languages.py CORPORA QUERIES OUT --split test [--taught] [--directions ja-ru]

CORPORA holds the Moses files `ja-en`, `ru-en` and so on; QUERIES holds `ja-ru.words.tsv` and so on.
"""

import argparse
from pathlib import Path

import pandas as pd

from pivotlex import api
from pivotlex.evaluation.summary import summarise
from pivotlex.settings.codes import parse_direction

SHOWN = ["acc@1", "acc@20", "coverage"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpora", "queries", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--split", nargs="+", default=["dev"])
    parser.add_argument("--via", default="en")
    parser.add_argument("--directions", nargs="+")
    parser.add_argument("--taught", action="store_true", help="use no tagger but the pivot's")
    arguments = parser.parse_args()
    files = sorted(arguments.queries.glob("*.words.tsv"))
    directions = arguments.directions or [path.name.partition(".")[0] for path in files]
    codes = sorted({code for each in directions for code in each.split("-")})
    config = {
        "directions": directions,
        "pivots": [arguments.via],
        "corpora": [arguments.corpora / f"{code}-{arguments.via}" for code in codes],
        "tagging": {"backends": dict.fromkeys(codes if arguments.taught else (), "plain")},
    }
    rows = []
    for name, lexicon in zip(directions, api.build(config, arguments.out), strict=True):
        for kind in ("words", "terms", "predicates"):
            if (queries := arguments.queries / f"{name}.{kind}.tsv").exists():
                summary = summarise(queries, [lexicon], arguments.split, parse_direction(name))
                rows.append(
                    {"queries": kind, "direction": name} | summary["lexicons"][0]["bands"]["all"]
                )
    table = pd.DataFrame(rows).set_index(["queries", "direction"])[SHOWN].sort_index()
    print(table, table.groupby("queries").mean().round(1), sep="\n\n")


if __name__ == "__main__":
    main()
