"""Corpora in invented languages, where the right translation of every word is known."""

import random
import subprocess
import sys
from pathlib import Path

import pandas as pd

SOURCE, TARGET, PIVOT, OTHER_PIVOT = "yo", "so", "ha", "zu"
CONCEPTS = 120
# Two concepts that always stand together in the source and the pivot, and are one target word.
PHRASE = (CONCEPTS - 2, CONCEPTS - 1)


def words(code):
    rng = random.Random(code)
    syllables = [consonant + vowel for consonant in "bdfgklmnprst" for vowel in "aeiou"]
    return ["".join(rng.choices(syllables, k=4)) for _ in range(CONCEPTS)]


def sentences(seed, count):
    rng = random.Random(seed)
    return [
        rng.sample(range(PHRASE[0]), rng.randint(4, 7)) + list(PHRASE) * (number % 20 == 0)
        for number in range(count)
    ]


def write_corpus(prefix, codes, meanings):
    for code in codes:
        lexicon = words(code)
        skipped = PHRASE[1] if code == TARGET else None
        lines = (" ".join(lexicon[c] for c in line if c != skipped) + ".\n" for line in meanings)
        Path(f"{prefix}.{code}").write_text("".join(lines), "utf-8")
    return prefix


def answers():
    return dict(zip(words(SOURCE)[: PHRASE[0]], words(TARGET), strict=False))


def read(path):
    return pd.read_csv(path, sep="\t", na_filter=False, quoting=3)


def accuracy(entries):
    best = entries[entries["rank"] == 1].set_index("source")["target"]
    return sum(best.get(source) == target for source, target in answers().items()) / len(answers())


def run(program, *arguments, cwd=None, check=True):
    command = [str(Path(sys.executable).with_name(program)), *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert not (check and done.returncode), done.stdout + done.stderr
    return done
