"""Two systems in a row, with n × m translations reranked by minimum Bayes risk.

The choice is the translation with the highest expected BLEU against all the others, each weighted
by its probability under both systems (Kumar and Byrne 2004).
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import softmax

from pivotlex.compiled import blocks
from pivotlex.settings.translation import Cascade
from pivotlex.translation.bleu import log_bleu, statistics
from pivotlex.translation.decoding.system import Candidates, System
from pivotlex.translation.text.tokenised import TokenisedText

_SCORE_SCALE = 0.3  # flattens the distribution, which tuned scores make too peaked
_BLOCK_LINES = 2000


def cascade(
    lines: Sequence[str], first: System, second: System, settings: Cascade, threads: int
) -> Iterator[str]:
    for block in blocks(len(lines), _BLOCK_LINES):
        pivots = list(first.translate(lines[block], settings.n, threads))
        pivot_lines = [text for n_best in pivots for text, _ in n_best]
        targets = second.translate(pivot_lines, settings.m, threads)
        for n_best in pivots:
            candidates = [
                (text, pivot_score + score)
                for _, pivot_score in n_best
                for text, score in next(targets)
            ]
            yield minimum_bayes_risk(candidates)


def minimum_bayes_risk(candidates: Candidates) -> str:
    texts, scores = zip(*candidates, strict=True)
    if len(texts) == 1:
        return str(texts[0])
    # A text without spaces is compared by its characters.
    words = TokenisedText.of(text.split() if " " in texts[0] else text for text in texts)
    hypotheses, references = np.indices((len(texts), len(texts))).reshape(2, -1)
    similarity = np.exp(log_bleu(statistics(words, hypotheses, references), 1))
    gains = similarity.reshape(len(texts), -1) * softmax(_SCORE_SCALE * np.array(scores))
    return str(texts[gains.sum(axis=1).round(9).argmax()])
