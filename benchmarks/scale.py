"""Builds a lexicon with one corpus as it is, then with it grown, and reports what the jobs took.

python benchmarks/scale.py ko fr --via en --corpus data/ko-en --grow data/fr-en -o out

Each further copy of the corpus is a different text. Where a line has a word and its translation,
both give way to another such pair, which makes new phrases. And rare words are respelled on both
sides, as many as Heaps' law asks for, with the exponent that the corpus itself has.
"""

import argparse
import os
import re
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.corpus.bitext import SEGMENTS, clean_bitext
from pivotlex.corpus.sources import languages_of
from pivotlex.settings.corpora import Cleaning, CorpusSource
from pivotlex.settings.languages import language
from pivotlex.tagging.pieces import Pieces
from pivotlex.vectors.counts import Cooccurrence, incidence
from pivotlex.vectors.sparse import per_value, row_best, with_values

FUNCTION_WORDS = 100  # the commonest forms, which stay in their places
SCRIPT = re.compile(r"\.snakemake/scripts/\w+\.(\w+)\.py$")


class GrowingSide:
    def __init__(self, lines: pa.Array, code: str) -> None:
        self.text = text = Pieces.split(lines, language(code))
        self.lines = np.repeat(np.arange(len(lines)), np.diff(text.offsets))
        self.counts = np.bincount(text.tokens)
        self.is_word = np.array([len(form) > 2 and form.isalpha() for form in text.forms])
        self.is_word[np.argsort(-self.counts, kind="stable")[:FUNCTION_WORDS]] = False
        self.first_line = np.empty(len(text.forms), int)
        self.first_line[text.tokens[::-1]] = self.lines[::-1]

    def incidence(self):
        words = np.where(self.is_word[self.text.tokens], self.text.tokens, -1)
        return incidence(words, self.text.offsets, len(self.counts))

    def heaps_exponent(self) -> float:
        """From the forms that a random half of the tokens is expected to have."""
        return float(np.log2(len(self.counts) / (1 - 0.5**self.counts).sum()))

    def respelled(self, copy: int, lots: np.ndarray) -> list[str]:
        """The forms, of which those with the lowest lots are new. Their endings stay."""
        exponent, forms = self.heaps_exponent(), self.text.forms.tolist()
        new = int(len(forms) * ((copy + 1) ** exponent - copy**exponent)) if copy else 0
        words = np.flatnonzero(self.is_word)
        letters = [letter for letter, _ in Counter("".join(forms).lower()).most_common(10)]
        mark = "".join(letters[int(digit)] for digit in f"{copy:02}")
        for word in words[np.argsort(lots[words], kind="stable")[:new]]:
            forms[word] = forms[word][:2] + mark + forms[word][2:]
        return forms

    def written(self, tokens: np.ndarray, forms: list[str], endings: np.ndarray) -> bytes:
        spellings = pa.array(forms + [f" {form}" for form in forms], pa.large_string())
        pieces = spellings.take(tokens + len(forms) * self.text.spaced)
        nothing = pa.scalar("", pa.large_string())
        lines = pc.binary_join(pa.LargeListArray.from_arrays(self.text.offsets, pieces), nothing)
        return "".join(
            map("{}{}\n".format, pc.ascii_ltrim(lines, " ").to_pylist(), endings)
        ).encode()


def translations(sides: list[GrowingSide]) -> np.ndarray:
    """Two rows of forms, each the other's best by Dice. Neighbours are alike in use and ending."""
    counts = Cooccurrence.count(*(side.incidence() for side in sides), threads=1, least_share=0.2)
    joint = counts.joint
    either = per_value(joint, counts.row_counts) + counts.column_counts[joint.indices]
    dice = with_values(joint, joint.data / either)
    forward, backward = row_best(dice)[0], row_best(dice.T.tocsr())[0]
    own = [word for word, best in enumerate(forward) if best >= 0 and backward[best] == word]
    left = sides[0]
    own.sort(key=lambda word: (int(np.log2(left.counts[word])), left.text.forms[word][::-1]))
    return np.array([own, forward[own]])


def grow(prefix: Path, times: int, grown: Path) -> None:
    source = CorpusSource(path=str(prefix))
    codes = tuple(sorted(languages_of(source)))
    with TemporaryDirectory(dir=grown.parent) as folder:
        clean_bitext([source], codes, Cleaning(), Path(folder))
        table = pq.read_table(Path(folder, SEGMENTS))
    sides = [GrowingSide(table[code], code) for code in codes]
    pairs, cells = translations(sides), []
    for side, forms in zip(sides, pairs, strict=True):
        numbers = np.full(len(side.counts), -1)
        numbers[forms] = np.arange(len(forms))
        places = np.flatnonzero(numbers[side.text.tokens] >= 0)
        cells.append((places, side.lines[places] * len(forms) + numbers[side.text.tokens[places]]))
    # Only where the line has both words of the pair.
    swaps = [
        (places[shared], own[shared] % pairs.shape[1])
        for (places, own), (_, other) in zip(cells, cells[::-1], strict=True)
        for shared in [pc.is_in(pa.array(own), pa.array(other)).to_numpy(zero_copy_only=False)]
    ]
    is_changed = np.bincount(sides[0].lines[swaps[0][0]], minlength=len(table)) > 0

    for code, side, forms, (places, numbers) in zip(codes, sides, pairs, swaps, strict=True):
        with Path(f"{grown}.{code}").open("wb") as file:
            for copy in range(times):
                # The rare words of one line draw one lot, and so do the two words of a pair.
                of_line = np.random.default_rng(copy).exponential(size=len(table))
                lots = of_line[side.first_line] * side.counts
                lots[forms] = (of_line[sides[0].first_line] * sides[0].counts)[pairs[0]]
                tokens = side.text.tokens.copy()
                tokens[places] = forms[(numbers + copy) % len(forms)]
                endings = np.where(is_changed | (copy == 0), "", f" {copy}")
                file.write(side.written(tokens, side.respelled(copy, lots), endings))
        print(f"{code}: Heaps' exponent is {side.heaps_exponent():.2f}", flush=True)


def watch(command: list[str]) -> None:
    """Prints each rule's jobs, their CPU-seconds and the peak memory of the largest."""
    start, jobs = time.perf_counter(), defaultdict(dict)
    with psutil.Popen(command) as build:
        while build.poll() is None:
            for process in build.children(recursive=True):
                try:
                    if found := SCRIPT.search(process.cmdline()[-1]):
                        status = Path(f"/proc/{process.pid}/status").read_text()
                        peak = int(status.partition("VmHWM:")[2].split()[0]) * 1024
                        jobs[found[1]][process.pid] = sum(process.cpu_times()[:2]), peak
                except (psutil.Error, OSError, IndexError):  # It has just ended.
                    continue
            time.sleep(0.5)
    for rule, measured in jobs.items():
        seconds, peaks = zip(*measured.values(), strict=True)
        print(f"{rule}\t{len(peaks)} jobs\t{sum(seconds):.0f} CPU-s\t{max(peaks) / 1e9:.1f} GB")
    total = sum(seconds for measured in jobs.values() for seconds, _ in measured.values())
    print(f"all\t{time.perf_counter() - start:.0f} s\t{total:.0f} CPU-s", flush=True)
    if build.returncode:
        sys.exit(f"this failed: {' '.join(command)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("target")
    parser.add_argument("--via", required=True)
    parser.add_argument("--corpus", action="append", default=[], help="stays as it is")
    parser.add_argument("--grow", type=Path, required=True, help="a Moses prefix")
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10])
    parser.add_argument("--cores", type=int, default=os.cpu_count())
    parser.add_argument("-o", "--output", type=Path, required=True)
    arguments = parser.parse_args()
    for times in arguments.times:
        corpus = arguments.output / f"corpus-{times}" / arguments.grow.name
        if not corpus.parent.exists():
            draft = arguments.output / "draft"
            draft.mkdir(parents=True, exist_ok=True)
            grow(arguments.grow, times, draft / corpus.name)
            draft.rename(corpus.parent)
        build = [
            str(Path(sys.executable).with_name("pivotlex")),
            "build",
            arguments.source,
            arguments.target,
        ]
        build += [f"--corpus={path}" for path in (*arguments.corpus, corpus)]
        build += [f"--via={arguments.via}", f"--cores={arguments.cores}"]
        print(f"{times} times", flush=True)
        watch([*build, "-o", f"{arguments.output}/build-{times}"])


if __name__ == "__main__":
    main()
