"""The ranker's lexicon, with the columns that show why an entry is there."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from pivotlex.compiled import blocks, ordered_map
from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.features.corpora import CorpusFeatures, Pairs
from pivotlex.representations.inputs import Inputs
from pivotlex.vectors.sparse import keep, per_value, row_best, row_numbers, strongest

PIVOT_SEPARATOR = " | "
_PIVOTS, _LEAST_SHARE = 3, 0.1  # a pivot is shown if it has this share of the best's score
_BLOCK_PAIRS = 200_000


def lexicon_with_support(
    inputs: Inputs, scores: csr_array, evidence: CorpusFeatures | None
) -> Lexicon:
    """The seed's pairs come first. Comparable text gives no `evidence`, and so no pivots."""
    scores = strongest(scores.maximum(inputs.locate_pairs(inputs.seed)[1]), inputs.limits.top_k)
    entries = inputs.lexicon(scores).entries
    places = entries.index.to_numpy()
    pairs = Pairs(row_numbers(scores)[places], scores.indices[places])
    columns: dict[str, object] = {}
    sides = {"source": (inputs.source, pairs.sources), "target": (inputs.target, pairs.targets)}
    for field in ("pos", "frequency"):
        for name, (side, rows) in sides.items():
            columns[f"{name}_{field}"] = side.entries[field].array.take(rows)
    pivots = _pivots(inputs, evidence, pairs) if evidence else ""
    return Lexicon(entries.assign(**columns, pivots=pivots))


def _pivots(
    inputs: Inputs, evidence: CorpusFeatures, pairs: Pairs
) -> pd.api.extensions.ExtensionArray:
    """The pivot words and terms that both sides translate, the strongest first."""
    names = pa.array(inputs.pivots.drop_duplicates(["language", "key"])["text"], pa.string())
    source, target = (
        strongest(profile.vectors["whole_p_pivot"] + 0.2 * profile.vectors["lemma_p_pivot"], 12)
        for profile in (evidence.source, evidence.target)
    )

    def name_pivots(block: slice) -> pa.Array:
        shared = strongest(source[pairs.sources[block]] * target[pairs.targets[block]], _PIVOTS)
        shared = keep(shared, shared.data >= _LEAST_SHARE * per_value(shared, row_best(shared)[1]))
        order = np.lexsort((-shared.data, row_numbers(shared)))
        lists = pa.ListArray.from_arrays(shared.indptr, names.take(shared.indices[order]))
        return pc.binary_join(lists, PIVOT_SEPARATOR)

    named = ordered_map(name_pivots, blocks(len(pairs.sources), _BLOCK_PAIRS), inputs.threads)
    return pd.array(pa.chunked_array(list(named)), "str")
