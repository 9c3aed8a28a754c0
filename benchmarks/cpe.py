"""Times CPE beside word2word on the same content words, and compares what the two choose.

python benchmarks/cpe.py OUT [--every N]

OUT is the folder of a `pivotlex build` with the method `lexical-table` or `bootstrap`. In both
directions, each system counts, scores every word's 100 commonest partners and keeps the best 10.
With `--every`, word2word scores only every Nth word by frequency, and that time is multiplied by N.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from planning import inputs_of, load_build
from scipy.sparse import csr_array
from word2word.methods import rerank
from word2word.tokenization import get_vocab, update_dicts

from pivotlex.terms.words import Sentences
from pivotlex.vectors.cpe import PredictiveEffects
from pivotlex.vectors.sparse import strongest, with_values

CONFOUNDERS, WIDTH, KEPT = 5000, 100, 10
TOLERANCE = 1e-4  # ours are single-precision numbers


class Sampled(dict):
    """All the counts can be looked up, but only some words are gone through."""

    def __init__(self, counts: dict, every: int) -> None:
        super().__init__(counts)
        self.every = every

    def items(self) -> list:
        return [(x, ys) for x, ys in super().items() if x % self.every == self.every // 2]


def ours(source: Sentences, target: Sentences) -> tuple[PredictiveEffects, csr_array]:
    shape = (source.words.max() + 1, target.words.max() + 1)
    effects = PredictiveEffects.count(source, target, shape, CONFOUNDERS)
    partners = strongest(effects.translations, WIDTH)
    return effects, strongest(with_values(partners, effects.of(*partners.nonzero())), KEPT)


def compare(effects: PredictiveEffects, lists: dict, within: dict, across: dict, counts, words):
    """word2word returns no scores, so its formula is applied to its own counts for its choices."""
    misordered, worst = 0, 0.0
    rows = np.array([words[0][x] for x, chosen in lists.items() for _ in chosen])
    columns = np.array([words[1][y] for chosen in lists.values() for y in chosen])
    ends = np.cumsum([len(chosen) for chosen in lists.values()])
    for x, values in zip(lists, np.split(effects.of(rows, columns), ends[:-1]), strict=True):
        misordered += (np.diff(values) > TOLERANCE).any()
        y, companions = lists[x][0], within.get(x, {}).items()
        explained = sum(n * across.get(c, {}).get(y, 0) / counts[c] for c, n in companions)
        worst = max(worst, abs(values[0] - (across[x][y] - explained) / counts[x]))
    print(
        f"{len(lists)} words, {misordered} in another order; values differ by {worst:.0e} at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=lambda text: Path(text).absolute())
    parser.add_argument("--every", type=int, default=1)
    arguments = parser.parse_args()
    out, every = arguments.out, arguments.every
    sides = [
        side.sentences("parallel_units", side.entries["is_single_token"].to_numpy())
        for side in inputs_of(load_build(out), "lexical-table").sides
    ]
    ours(*(side.take(np.arange(100))[0] for side in sides))  # loads the compiled kernels

    start = time.process_time()
    effects = [ours(*pair)[0] for pair in (sides, sides[::-1])]
    our_time = time.process_time() - start

    lines = [[line.tolist() for line in np.split(s.words, s.offsets[1:-1])] for s in sides]
    start = time.process_time()
    numbers, words, counts = zip(*map(get_vocab, lines), strict=True)
    tables = update_dicts(*lines, *numbers, CONFOUNDERS)
    within, across = tables[:2], tables[2:]
    counted = time.process_time()
    lists = [rerank(Sampled(across[n], every), counts[n], within[n], WIDTH, KEPT) for n in (0, 1)]
    their_time = counted - start + every * (time.process_time() - counted)

    print(f"CPU: word2word {their_time:.1f} s, ours {our_time:.1f} s, {their_time / our_time:.0f}×")
    for n, named in enumerate((words, words[::-1])):
        compare(effects[n], lists[n], within[n], across[n], counts[n], named)


if __name__ == "__main__":
    main()
