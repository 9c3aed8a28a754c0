"""eflomal and word2word, given the content words that pivotlex aligns."""

import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from pivotlex.alignment.links import Links
from pivotlex.terms.units import Units
from pivotlex.terms.words import Sentences


def write_lines(path: Path, words: np.ndarray, offsets: np.ndarray) -> None:
    lines = (" ".join(map(str, line)) for line in np.split(words, offsets[1:-1]))
    path.write_text("\n".join(lines) + "\n")


def eflomal_links(left: Sentences, right: Sentences) -> tuple[Links, float]:
    """Its links in both directions, and the seconds that it took."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_lines(folder / "s", left.words, left.offsets)
        write_lines(folder / "t", right.words, right.offsets)
        start = time.perf_counter()
        program = Path(sys.executable).with_name("eflomal-align")
        subprocess.run([program, *(f"-{n}={folder / n}" for n in "stfr")], check=True)
        seconds = time.perf_counter() - start
        forward, reverse = ((folder / n).read_text().splitlines() for n in "fr")
    rows, offsets = [], [0]
    for line, (one, other) in enumerate(zip(forward, reverse, strict=True)):
        found = [set(one.split()), set(other.split())]
        for link in found[0] | found[1]:
            i, j = map(int, link.split("-"))
            rows.append(
                (left.offsets[line] + i, right.offsets[line] + j, *(link in f for f in found))
            )
        offsets.append(len(rows))
    columns = np.array(rows, np.int32).T.copy()
    return Links(*columns[:2], *columns[2:].astype(np.float32), np.array(offsets)), seconds


@cache
def word2word_table(*folders: Path) -> pd.DataFrame:
    """Its ten translations of each word: into the pivot (`forward`), and out of it."""
    from word2word.methods import rerank
    from word2word.tokenization import get_vocab, update_dicts

    sides = []
    for folder in folders:
        units = Units.load(Path(folder))
        is_word = (units.table["words"] == 1).to_numpy()[units.unit]
        texts = units.table["text"].to_numpy()[units.unit[is_word]]
        starts = np.searchsorted(units.first[is_word], units.sentences.offsets)
        sides.append([line.tolist() for line in np.split(texts, starts[1:-1])])
    numbers, words, counts = zip(*map(get_vocab, sides), strict=True)
    own, other, onward, back = update_dicts(*sides, *numbers, 5000)
    rows = []
    for side, (within, across) in enumerate(((own, onward), (other, back))):
        for word, translations in rerank(across, counts[side], within, 100, 10).items():
            rows += [
                (side == 0, words[side][word], words[1 - side][translation], rank)
                for rank, translation in enumerate(translations, 1)
            ]
    return pd.DataFrame(rows, columns=["forward", "from", "to", "rank"])
