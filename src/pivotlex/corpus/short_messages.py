"""Short messages, such as labels and headings, counted as their translators wrote them."""

from collections.abc import Sequence
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc

SHORT_MESSAGES, GOLD_MESSAGES = "short_messages.parquet", "gold_messages.parquet"
_MOST_BYTES = 120
_TRAILER = r"\s*(:|：|\.\.\.|…)+$"
# At most eight words, and no punctuation that makes a sentence.
_WORD = r"[\pL\pM\pN'’/&+·・()（）-]+"
_LABEL = rf"^{_WORD}( {_WORD}){{0,7}}$"


def short_messages(table: pa.Table, languages: Sequence[str]) -> pa.Table:
    """Both sides without a closing colon or ellipsis, and their `context`."""
    is_short = (pc.less_equal(pc.binary_length(table[code]), _MOST_BYTES) for code in languages)
    is_whole = (pc.is_null(table[name]) for name in table.column_names if name.startswith("gaps_"))
    table = table.select([*languages, "context"]).filter(reduce(pc.and_, (*is_short, *is_whole)))
    sides = {code: pc.replace_substring_regex(table[code], _TRAILER, "") for code in languages}
    tests = (pc.match_substring_regex(s, test) for s in sides.values() for test in (_LABEL, r"\pL"))
    return pa.table(sides | {"context": table["context"]}).filter(reduce(pc.and_, tests))


def untranslated_messages(table: pa.Table, languages: Sequence[str]) -> pa.Table:
    """Those that are alike on both sides. They teach an aligner nothing, but may well be right."""
    is_copy = pc.equal(*(pc.ascii_lower(table[code]) for code in languages))
    return short_messages(table.filter(is_copy), languages)


def counted(messages: pa.Table) -> pa.Table:
    """Each distinct row once, sorted, with its `count`."""
    names = messages.column_names
    table = messages.group_by(names).aggregate([([], "count_all")])
    table = table.rename_columns({"count_all": "count"})
    return table.sort_by([(name, "ascending") for name in names])
