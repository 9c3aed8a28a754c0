"""What the thesis's tables say about corpora and context vectors."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from pivotlex.corpus.bitext import SEGMENTS
from pivotlex.representations.inputs import Inputs, Side
from pivotlex.settings.methods import Association
from pivotlex.terms.units import read_units
from pivotlex.vectors.sparse import strongest

_SHOWN_PIVOTS = 10


def describe_text(bitext: Path, code: str, folder: Path) -> dict[str, int]:
    """`folder` holds the units of the bitext's side in that language."""
    lines, units = pq.read_table(bitext / SEGMENTS, columns=[code])[code], read_units(folder)
    words = pc.list_flatten(pc.split_pattern(lines, " "))
    content = units[(units["words"] == 1) & ~units["derived"]]
    return {
        "sentences": len(lines),
        "words": len(words),
        "types": pc.count_distinct(words).as_py(),
        "content_tokens": int(content["frequency"].sum()),
        "content_types": content["key"].nunique(),
        "terms": units.loc[(units["words"] > 1) & ~units["label"], "key"].nunique(),
    }


def describe_contexts(inputs: Inputs, side: Side, association: Association) -> pd.DataFrame:
    """How many pivot words each entry is associated with, and the strongest of them."""
    vectors = inputs.contexts(side, association, len(inputs.pivot_lemmas))
    top = strongest(vectors, _SHOWN_PIVOTS)
    keys = inputs.pivot_lemmas.get_level_values("key").tolist()
    names = pa.array(keys, pa.large_string()).take(top.indices)
    pivots = pa.ListArray.from_arrays(top.indptr.astype(np.int32), names)
    return side.entries[["text"]].assign(
        context_size=np.diff(vectors.indptr), pivots=pivots.to_numpy(zero_copy_only=False)
    )
