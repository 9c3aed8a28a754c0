"""Pairs that are added to the ranked ones. Either side may be missing from its vocabulary."""

import numpy as np
import pandas as pd

from pivotlex.compiled import Array
from pivotlex.corpus.short_messages import SHORT_MESSAGES
from pivotlex.lexicon.keys import keyed
from pivotlex.lexicon.origins import TRANSLATORS
from pivotlex.representations.inputs import Inputs, Side

COLUMNS = ["source", "target", "score", "origin", "count", "pivot"]
# What translators wrote is right unless they were translating two senses of one message. So a
# pair that was written once scores 0.76, and a variant less than the commonest.
_SUREST, _DOUBT = 0.95, 0.25


def additions_of(
    inputs: Inputs, sources: Array, targets: pd.Series, scores: Array, origin: str
) -> pd.DataFrame:
    """`sources` are rows. A target that proves to be an entry loses its `origin`."""
    texts, rows = spelled_as_entries(targets.reset_index(drop=True), inputs.target)
    source_texts = inputs.source.entries["text"].array.take(sources)
    values = (source_texts, texts, scores, np.where(rows < 0, origin, ""), 0, "")
    return pd.DataFrame(dict(zip(COLUMNS, values, strict=True)))


def spelled_as_entries(texts: pd.Series, side: Side) -> tuple[pd.Series, Array]:
    """Each text in its entry's spelling, or else in the first of its own; and its row or -1."""
    spelling = side.language.spelling
    keys = keyed(texts, spelling.key)
    rows = side.keys.get_indexer(keys)
    if spelling.noun_capitals:  # A label has a capital whatever word it is.
        rows = np.where(rows < 0, side.keys.get_indexer(keyed(keys, spelling.lower)), rows)
    entries = pd.Series(side.entries["text"].array.take(rows, allow_fill=True), texts.index)
    return entries.fillna(texts.groupby(keys).transform("first")), rows


def written_pairs(inputs: Inputs) -> pd.DataFrame:
    """The short messages that both languages translate, as their translators wrote them."""
    pairs = inputs.message_pairs(SHORT_MESSAGES).sort_values(
        "count", ascending=False, kind="stable"
    )
    is_kept = np.ones(len(pairs), bool)
    for end, side in zip(("source", "target"), inputs.sides, strict=True):
        texts, rows = spelled_as_entries(pairs[end], side)
        # A copy of the message counts if the language uses it elsewhere, or if it is an acronym.
        is_used = np.append(~side.entries["label"], False)[rows]
        is_kept &= ~pairs[f"{end}_is_copy"] | is_used | pairs[end].str.isupper()
        pairs[end] = texts
    merged = pairs[is_kept].groupby(["source", "target"]).agg({"count": "sum", "pivot": "first"})
    counts = merged["count"]
    shares = counts / counts.groupby(level="source").transform("max")
    scores = _SUREST * counts / (counts + _DOUBT) * np.sqrt(shares)
    return merged.assign(score=scores, origin=TRANSLATORS).reset_index()[COLUMNS]
