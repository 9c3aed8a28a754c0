"""Compares two lexicons, built without and with a pseudo-corpus, on a dictionary's attested words.

    python benchmarks/translation_lexicon.py SOURCE-TARGET DICTIONARY WITHOUT.tsv WITH.tsv

A query is a headword of the first lexicon, one of whose translations that lexicon offers somewhere.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from pivotlex.lexicon.dictionary import read_dictionary
from pivotlex.lexicon.reading import read_lexicon
from pivotlex.settings.codes import parse_direction


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("direction", type=parse_direction)
    parser.add_argument("dictionary", type=Path)
    parser.add_argument("lexicons", type=Path, nargs=2)
    arguments = parser.parse_args()
    entries = read_lexicon(arguments.lexicons[0]).entries
    sources, targets = (set(entries[side].unique()) for side in ("source", "target"))
    pairs = read_dictionary(arguments.dictionary, arguments.direction)
    queries = {source for source, target in pairs if source in sources and target in targets}
    rows = [arguments.direction, *(pair for pair in pairs if pair[0] in queries)]
    with tempfile.TemporaryDirectory() as folder:
        gold = Path(folder, "gold.tsv")
        gold.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
        command = [Path(sys.executable).with_name("pivotlex"), "evaluate", *arguments.lexicons]
        subprocess.run([*command, "--gold", gold], check=True)


if __name__ == "__main__":
    main()
