"""Bilingual skip-gram (Lee, "Bilingual Word Embedding with parallel corpus", slides 21–32).

Each sentence pair is interleaved in the ratio of its lengths, and one space is learned from the
result (`vectors.joint`). A word's translations are its nearest words of the other language. Pairs
that are each other's nearest make the seed lexicon, which the column `seed` marks with 1.
"""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from pivotlex.compiled import Array
from pivotlex.extractors.embedding.settings import ShuffleSkipgram
from pivotlex.lexicon.table import Lexicon
from pivotlex.representations.embeddings import load_spaces, ranked_entries
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.spaces import Spaces
from pivotlex.vectors.sparse import row_best

_PLOTTED_PAIRS = 16
_PROJECTED_WORDS = 5000  # of each language; the projector's t-SNE takes 10,000 points


def extract(inputs: Inputs, settings: ShuffleSkipgram) -> Lexicon:
    spaces = load_spaces(inputs, settings, "joint_embedding")
    neighbours = spaces.neighbours(inputs.limits.top_k)
    seed = neighbours.mutual(1)
    examples = inputs.source.locate(settings.examples)
    details = {
        "plotted": _plotted_pairs(inputs, spaces, neighbours.scores, seed, examples),
        "space": _commonest_words(inputs, spaces),
    }
    return Lexicon(ranked_entries(inputs, neighbours.scores, seed=seed), details)


def _plotted_pairs(
    inputs: Inputs, spaces: Spaces, scores: csr_array, seed: csr_array, examples: Array
) -> pd.DataFrame:
    """The examples and the seed's commonest sources, with their best targets and both vectors."""
    examples = examples[np.isin(examples, spaces.source.rows)]
    rows = pd.unique(np.concatenate([examples, spaces.source.with_pairs(seed)]))
    rows = rows[: max(_PLOTTED_PAIRS, len(examples))]
    columns = row_best(scores[rows])[0]
    table = {}
    for name, side, space, plotted in (
        ("source", inputs.source, spaces.source, rows),
        ("target", inputs.target, spaces.target, columns),
    ):
        table[name] = side.entries["text"].array[plotted]
        table[f"{name}_vector"] = list(space.vectors[space.places(plotted)])
    return pd.DataFrame(table)


def _commonest_words(inputs: Inputs, spaces: Spaces) -> pd.DataFrame:
    shown = [space.take(slice(_PROJECTED_WORDS)) for space in (spaces.source, spaces.target)]
    tables = [
        side.entries.loc[space.rows, ["text", "frequency"]].assign(
            side=number, vector=list(space.vectors)
        )
        for number, (side, space) in enumerate(zip(inputs.sides, shown, strict=True))
    ]
    return pd.concat(tables, ignore_index=True)
