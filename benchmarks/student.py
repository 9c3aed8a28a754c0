"""Sets the student tagger beside its teacher, for speed and for agreement.

python benchmarks/student.py data/fr-en fr en
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from pivotlex.corpus.bitext import SEGMENTS, clean_bitext
from pivotlex.settings.corpora import Cleaning, CorpusSource
from pivotlex.settings.languages import language
from pivotlex.settings.stages import Tagging
from pivotlex.tagging.pieces import Pieces
from pivotlex.tagging.sample import choose_sample
from pivotlex.tagging.tag import load_tagger, tag_lines
from pivotlex.tagging.text import TaggedText


def compare(lines, code: str, sentences: int) -> str:
    settings = Tagging()
    start = time.process_time()
    student = tag_lines(lines, code, settings)
    student_seconds = time.process_time() - start

    # The teacher's time for the whole corpus is extrapolated from a random sample of it.
    chosen = np.random.default_rng(1).permutation(len(lines))[:sentences]
    texts, tagger = (
        lines.take(chosen).to_pylist(),
        load_tagger(settings.backend_for(code), code, None),
    )
    # Over a whole corpus its caches would be warm, so the first pass is not timed.
    list(tagger(texts))
    start = time.process_time()
    teacher = TaggedText.collect(texts, tagger(texts))
    teacher_seconds = (time.process_time() - start) * len(student.tokens) / len(teacher.tokens)

    pieces = Pieces.split(lines, language(code))
    spans, _ = choose_sample(pieces, settings.sample_tokens)
    unseen = ~np.isin(chosen, np.searchsorted(pieces.offsets, spans[:, 0], side="right") - 1)

    def analyses(text: TaggedText, rows):
        tokens = [text.tokens[text.offsets[row] : text.offsets[row + 1]] for row in rows]
        return text.analyses.iloc[np.concatenate(tokens)].reset_index(drop=True)

    same = (analyses(student, chosen[unseen]) == analyses(teacher, np.flatnonzero(unseen))).mean()
    return (
        f"{code}\tstudent {student_seconds:.0f} s\tteacher {teacher_seconds:.0f} s\t"
        f"{teacher_seconds / student_seconds:.1f}×\t"
        f"lemmas {same['lemma']:.1%}\ttags {same['tag']:.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus")
    parser.add_argument("languages", nargs=2)
    parser.add_argument("--sentences", type=int, default=3000, help="tagged by the teacher")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        clean_bitext(
            [CorpusSource(path=arguments.corpus)],
            tuple(arguments.languages),
            Cleaning(),
            Path(folder),
        )
        segments = pq.read_table(Path(folder, SEGMENTS))
    for code in arguments.languages:
        print(compare(segments[code].combine_chunks(), code, arguments.sentences), flush=True)


if __name__ == "__main__":
    main()
