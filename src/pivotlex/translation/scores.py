"""The tables of results: the sizes of the corpora, and the scores of the strategies."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.compute as pc
from sacrebleu import BLEU, CHRF
from sacrebleu.significance import PairedTest

from pivotlex.settings.codes import Direction
from pivotlex.settings.languages import language
from pivotlex.settings.translation import TranslatedText
from pivotlex.translation.text.pairs import load_pairs


def corpus_sizes(corpora: Iterable[tuple[tuple[str, str], str, str]]) -> pd.DataFrame:
    """From each corpus's languages, role and folder. Spaces separate words."""
    rows = []
    for languages, role, folder in corpora:
        pairs, name = load_pairs(folder), "-".join(languages)
        for code in languages:
            words = pc.list_flatten(pc.utf8_split_whitespace(pairs[code]))
            rows.append((name, role, code, len(pairs), len(words), len(words.unique())))
    columns = ["corpus", "role", "language", "sentences", "running_words", "vocabulary"]
    return pd.DataFrame(rows, columns=columns)


def strategy_scores(text: TranslatedText) -> pd.DataFrame:
    references = load_pairs(text.pairs)[text.direction.target].to_pylist()
    systems = [
        (strategy, Path(path).read_text("utf-8").split("\n")[:-1])
        for strategy, path in text.translations.items()
    ]
    labels = {"text": text.name, "direction": str(text.direction)}
    return pd.DataFrame(labels | row for row in score_systems(systems, references, text.direction))


def score_systems(
    systems: list[tuple[str, list[str]]], references: list[str], direction: Direction
) -> Iterator[dict[str, str]]:
    """Scores with 95% intervals, and paired bootstrap tests against the first system."""
    tokenize = None if language(direction.target).spaced else "char"
    metrics = {
        "BLEU": BLEU(references=[references], tokenize=tokenize, force=True),
        "chrF": CHRF(references=[references]),
    }
    signatures, results = PairedTest(list(systems), metrics, None, test_type="bs")()
    for metric, signature in signatures.items():
        own: list[Any] = results[metric]
        for (strategy, _), result in zip(systems, own, strict=True):
            yield {
                "strategy": strategy,
                "metric": metric,
                "score": f"{result.score:.2f}",
                "interval": f"{result.ci:.2f}",
                "p_value": "" if result.p_value is None else f"{result.p_value:.3f}",
                "signature": str(signature),
            }
