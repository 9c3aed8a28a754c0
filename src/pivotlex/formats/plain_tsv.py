"""The tables that pivotlex writes: UTF-8, tab-separated and unquoted."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

_ROWS_PER_WRITE = 200_000


def write_tsv(frame: pd.DataFrame, path: Path) -> None:
    """Cells hold no tab and no line break: cleaning removes those."""
    table = pa.Table.from_pandas(frame, preserve_index=False)
    tab, newline, nothing = (pa.scalar(text, pa.large_string()) for text in ("\t", "\n", ""))
    with path.open("wb") as file:
        file.write(("\t".join(table.column_names) + "\n").encode())
        for batch in table.to_batches(_ROWS_PER_WRITE):
            cells = [column.cast(pa.large_string()) for column in batch.columns]
            lines = pc.binary_join_element_wise(*cells, tab, null_handling="replace")
            lines = pc.binary_join_element_wise(lines, nothing, newline)
            whole = pa.LargeListArray.from_arrays([0, len(lines)], lines)
            file.write(pc.binary_join(whole, nothing)[0].as_buffer())
