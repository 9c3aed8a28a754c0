"""Shows what each kind of evidence adds, on a corpus with the same text in many languages.

python benchmarks/evidence.py data/definitions QUERIES OUT --split test

The source and the target get different lines, so that no pivot is a direct corpus in disguise.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from smart_open import open as open_compressed

from pivotlex import api
from pivotlex.evaluation.summary import summarise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpus", "queries", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--split", default="dev")
    parser.add_argument(
        "--languages", nargs=4, default=["ko", "fr", "en", "zh"], help="source, target, two pivots"
    )
    parser.add_argument("--lines", type=int, default=14_000, help="of each corpus with a pivot")
    parser.add_argument("--direct-lines", type=int, default=5_000)
    arguments = parser.parse_args()
    source, target, pivot, other_pivot = arguments.languages

    texts = {}
    for code in arguments.languages:
        path = next(arguments.corpus.parent.glob(f"{arguments.corpus.name}.{code}*"))
        with open_compressed(path, encoding="utf-8", newline="\n") as lines:
            texts[code] = list(lines)
    pairs = [(end, via) for via in (pivot, other_pivot) for end in (source, target)]
    order = np.random.default_rng(0).permutation(len(texts[source]))
    parts = np.split(order, np.cumsum([arguments.lines] * 4 + [arguments.direct_lines]))
    arguments.out.mkdir(parents=True, exist_ok=True)
    corpora = []
    for pair, rows in zip([*pairs, (source, target)], parts, strict=False):
        corpora.append(str(arguments.out / "-".join(pair)))
        for code in pair:
            Path(f"{corpora[-1]}.{code}").write_text("".join(texts[code][n] for n in rows), "utf-8")

    cases = {
        "one pivot": (corpora[:2], [pivot]),
        "and a small direct corpus": ([*corpora[:2], corpora[4]], [pivot]),
        "and a second pivot": (corpora[:4], [pivot, other_pivot]),
        "the direct corpus alone": (corpora[4:], []),
    }
    scores = {}
    for name, (chosen, pivots) in cases.items():
        config = {"directions": [[source, target]], "corpora": chosen, "pivots": pivots}
        summary = summarise(arguments.queries, api.build(config, arguments.out), [arguments.split])
        scores[name] = summary["lexicons"][0]["bands"]["all"]
    print(pd.DataFrame(scores).T[["acc@1", "acc@20", "yield", "coverage"]].to_string())


if __name__ == "__main__":
    main()
