"""Shows what each threshold on the score of `ranked` gives, pooled over directions.

python benchmarks/thresholds.py QUERIES OUT --split test
"""

import argparse
from pathlib import Path

import pandas as pd

from pivotlex.evaluation.gold import read_gold
from pivotlex.evaluation.outcomes import query_outcomes
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.corpora import DictionarySource


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("queries", type=Path)
    parser.add_argument("out", type=Path, help="the folder that peers.py wrote")
    parser.add_argument("--split", default="dev")
    arguments = parser.parse_args()
    scored = []
    for path in sorted(arguments.out.glob("lexicons/*/ranked.tsv")):
        gold = arguments.queries / f"{path.parent.name}.words.tsv"
        queries = read_gold(DictionarySource(path=gold, splits=[arguments.split]), None)
        scored.append(query_outcomes(read_lexicon(path, None), queries, depth=1))
    outcomes = pd.concat(scored)
    print("threshold\tanswered\tmean score\tprecision")
    for threshold in (0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2):
        kept = outcomes[outcomes["score"] >= threshold]
        shares = (len(kept) / len(outcomes), kept["score"].mean(), kept["rank"].mean())
        print(threshold, *(f"{share:.0%}" for share in shares), sep="\t")


if __name__ == "__main__":
    main()
