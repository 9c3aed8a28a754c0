"""Two systems in a row, with n × m translations reranked by minimum Bayes risk.

The choice is the translation with the highest expected BLEU against all the others, each weighted
by its probability under both systems (Kumar and Byrne 2004).
"""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from scipy.special import softmax

from pivotlex.compiled import blocks
from pivotlex.settings.translation import Cascade
from pivotlex.translation.bleu import log_bleu, statistics
from pivotlex.translation.system import Candidates, System
from pivotlex.translation.text import Text

_SHARPNESS = 0.3  # tuned scores are surer of themselves than they should be
_BLOCK_LINES = 2000


def cascade(
    lines: Sequence[str], first: System, second: System, settings: Cascade, threads: int
) -> Iterator[str]:
    for block in blocks(len(lines), _BLOCK_LINES):
        pivots = list(first.translate(lines[block], settings.n, threads))
        ends = second.translate([text for own in pivots for text, _ in own], settings.m, threads)
        for own in pivots:
            paths = zip(own, islice(ends, len(own)), strict=True)
            yield least_risky(
                [(text, early + late) for (_, early), found in paths for text, late in found]
            )


def least_risky(candidates: Candidates) -> str:
    texts, scores = zip(*candidates, strict=True)
    if len(texts) == 1:
        return str(texts[0])
    # A text without spaces is compared by its characters.
    words = Text.of(text.split() if " " in texts[0] else text for text in texts)
    hypotheses, references = np.indices((len(texts), len(texts))).reshape(2, -1)
    likeness = np.exp(log_bleu(statistics(words, hypotheses, references), 1))
    gains = likeness.reshape(len(texts), -1) * softmax(_SHARPNESS * np.array(scores))
    return str(texts[gains.sum(axis=1).round(9).argmax()])
