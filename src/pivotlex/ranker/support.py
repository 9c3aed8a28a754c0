"""The ranker's lexicon, with the columns that show why an entry is there."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from pivotlex.compiled import Array, blocks, ordered_map
from pivotlex.lexicon.table import Lexicon
from pivotlex.ranker.additions import COLUMNS
from pivotlex.ranker.features.corpora import CorpusFeatures
from pivotlex.ranker.features.pairs import Pairs
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.vectors.sparse import (
    from_cells,
    keep,
    keep_rows,
    per_value,
    row_best,
    row_numbers,
    stacked,
    strongest,
    values_at,
)

PIVOT_SEPARATOR = " | "
_PIVOTS, _LEAST_SHARE = 3, 0.1  # a pivot is shown if it has this share of the best's score
_BLOCK_PAIRS = 200_000


def lexicon_with_support(
    inputs: Inputs,
    scores: csr_array,
    evidence: CorpusFeatures | None,
    additions: Sequence[pd.DataFrame],
) -> Lexicon:
    """The seed's pairs come first. Comparable text gives no `evidence`, and so no pivots."""
    top_k, ends = inputs.limits.top_k, dict(zip(("source", "target"), inputs.sides, strict=True))
    scores = strongest(scores.maximum(inputs.locate_pairs(inputs.seed)[1]), top_k)
    tables = [table for table in additions if len(table)]
    added = pd.concat(tables, ignore_index=True) if tables else pd.DataFrame(columns=COLUMNS)
    added["score"] = added.groupby(list(ends))["score"].transform("max")
    added = added.drop_duplicates(list(ends))
    sources, targets = (_Headwords.of(side, added[end]) for end, side in ends.items())
    shape = len(sources.texts), len(targets.texts)
    cells = sources.places[row_numbers(scores)], targets.places[scores.indices]
    scores = from_cells(*cells, scores.data, shape)
    scores = scores.maximum(
        from_cells(sources.added, targets.added, added["score"].to_numpy(float), shape)
    )
    entries = Lexicon.from_scores(scores, sources.texts, targets.texts, top_k).entries

    cells = row_numbers(scores)[entries.index], scores.indices[entries.index]
    pairs = Pairs(sources.rows[cells[0]], targets.rows[cells[1]])
    for field, missing in (("pos", ""), ("frequency", 0)):
        for (end, side), rows in zip(ends.items(), (pairs.sources, pairs.targets), strict=True):
            values = side.entries[field].array.take(rows, allow_fill=True, fill_value=missing)
            entries[f"{end}_{field}"] = values
    numbers = from_cells(sources.added, targets.added, np.arange(1, len(added) + 1), shape)
    about = added.reset_index(drop=True).reindex(values_at(numbers, *cells).astype(int) - 1)
    about = about.set_axis(entries.index)
    pivots = pd.Series(_pivots(inputs, evidence, pairs) if evidence else "", entries.index, "str")
    message = about["pivot"].fillna("").astype("str")
    return Lexicon(
        entries.assign(
            pivots=pivots.mask((message != "") & ((pivots == "") | (pairs.targets < 0)), message),
            origin=about["origin"].fillna("").astype("str"),
            count=about["count"].astype("Int64").replace(0, pd.NA),
        )
    )


class _Headwords(NamedTuple):
    """One side's entries and added texts, in the order of their spellings."""

    texts: pd.Series
    rows: Array
    """Each text's row among the entries, or -1."""
    places: Array
    """Each entry's place among the texts."""
    added: Array
    """The same for each added text."""

    @classmethod
    def of(cls, side: Side, added: pd.Series) -> "_Headwords":
        own, added = side.entries["text"], added.astype("str")
        both = pd.concat([own, added[~added.isin(own)].drop_duplicates()], ignore_index=True)
        texts = both.sort_values(kind="stable")
        rows, places = texts.index.to_numpy(), np.argsort(texts.index)
        found = places[pd.Index(both).get_indexer(added)]
        return cls(texts, np.where(rows < len(own), rows, -1), places, found)


def _pivots(
    inputs: Inputs, evidence: CorpusFeatures, pairs: Pairs
) -> pd.api.extensions.ExtensionArray:
    """The pivot words and terms that both sides translate, the strongest first."""
    names = pa.array(inputs.pivots.drop_duplicates(["language", "key"])["text"], pa.string())
    source, target = (
        strongest(profile.vectors["whole_p_pivot"] + 0.2 * profile.vectors["lemma_p_pivot"], 12)
        for profile in (evidence.source, evidence.target)
    )
    # Row -1 is that of an added text. A composed target rests on its source's pivot.
    source, target = (stacked([each, csr_array((1, each.shape[1]))]) for each in (source, target))

    def name_pivots(block: slice) -> pa.Array:
        own = source[pairs.sources[block]]
        alone = strongest(keep_rows(own, pairs.targets[block] < 0), 1)
        shared = strongest(own * target[pairs.targets[block]] + alone, _PIVOTS)
        shared = keep(shared, shared.data >= _LEAST_SHARE * per_value(shared, row_best(shared)[1]))
        order = np.lexsort((-shared.data, row_numbers(shared)))
        lists = pa.ListArray.from_arrays(shared.indptr, names.take(shared.indices[order]))
        return pc.binary_join(lists, PIVOT_SEPARATOR)

    named = ordered_map(name_pivots, blocks(len(pairs.sources), _BLOCK_PAIRS), inputs.threads)
    return pd.array(pa.chunked_array(list(named)), "str")
