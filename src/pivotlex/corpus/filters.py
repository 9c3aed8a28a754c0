"""The rules by which pairs are dropped. Each works on whole columns."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pivotlex.corpus.reading import Block, LanguagePair
from pivotlex.formats.locales import letter_pattern
from pivotlex.formats.messages import POSSIBLY_MARKED_UP, plain_message
from pivotlex.formats.text import GAP, POSSIBLY_UNTIDY, tidy
from pivotlex.settings.corpora import Cleaning

REASONS = (
    "ragged",
    "empty",
    "overlong",
    "untranslated",
    "wrong_script",
    "other_script_variant",
    "duplicate",
    "unequal_length",
    "not_sampled",
)
TEXT = pa.large_string()
TOKENS = pa.list_(
    pa.struct(
        [
            ("start", pa.int32()),
            *((n, pa.string()) for n in ("form", "lemma", "tag", "xpos", "features")),
        ]
    )
)
# Added to both lengths, since a short word may well have a long translation.
_SLACK_BYTES = 20


def tidy_column(texts: list[str]) -> pa.Array:
    """`tidy` for a whole column; only the rows that may need it pass through Python."""
    column = pc.ascii_trim_whitespace(pa.array(texts, TEXT))
    is_suspect = pc.match_substring_regex(column, POSSIBLY_UNTIDY)
    tidied = [tidy(texts[row]) for row in pc.indices_nonzero(is_suspect).to_pylist()]
    return pc.replace_with_mask(column, is_suspect, pa.array(tidied, TEXT)) if tidied else column


def plain_columns(
    code: str, texts: list[str], translations: Sequence[str] = ()
) -> dict[str, pa.Array]:
    """The text without markup.

    A row that lost a placeholder shows the place in `gaps_{code}`, and is whole in `whole_{code}`.
    """
    is_suspect = pc.match_substring_regex(pa.array(texts, TEXT), POSSIBLY_MARKED_UP)
    plain, gaps, whole = texts.copy(), {}, {}
    for row in pc.indices_nonzero(is_suspect).to_pylist():
        plain[row] = plain_message(texts[row], translations[row] if translations else "")
        if GAP in plain[row]:
            gaps[row], whole[row] = tidy(plain[row], GAP), tidy(texts[row])
    columns = {code: tidy_column(plain)}
    for name, rows in (("gaps", gaps), ("whole", whole)) if gaps else ():
        columns[f"{name}_{code}"] = pa.array(map(rows.get, range(len(texts))), TEXT)
    return columns


def with_placeholders(segments: pa.Table) -> pa.Table:
    """The segments with their placeholders back, for a translator to learn where they go."""
    for place, code in enumerate(segments.column_names[:2]):
        if (whole := f"whole_{code}") in segments.column_names:
            segments = segments.set_column(
                place, code, pc.coalesce(segments[whole], segments[code])
            )
    return segments


def with_gaps(segments: pa.Table, code: str) -> pa.Array:
    """One language's text, with an ellipsis wherever something was removed."""
    if f"gaps_{code}" not in segments.column_names:
        return segments[code]
    text = pc.replace_substring_regex(segments[f"gaps_{code}"], f"{GAP}( ?{GAP})*", GAP)
    text = pc.replace_substring_regex(text, rf"([\pL\pM\pN]){GAP}", rf"\1 {GAP}")
    text = pc.replace_substring_regex(text, rf"{GAP}([\pL\pN])", rf"{GAP} \1")
    return pc.coalesce(pc.replace_substring(text, GAP, "…"), segments[code])


def block_table(block: Block) -> pa.Table:
    columns: dict[str, pa.Array] = {}
    for (code, texts), others in zip(
        block.texts.items(), reversed(block.texts.values()), strict=True
    ):
        # Tagged text stays whole, since its tokens point into it.
        is_tagged = code in block.tokens
        columns |= {code: tidy_column(texts)} if is_tagged else plain_columns(code, texts, others)
    blank = pa.repeat(pa.scalar("", TEXT), len(next(iter(columns.values()))))
    for name, values in (("context", block.contexts), ("document", block.documents)):
        columns[name] = tidy_column(values) if values else blank
    for code, tokens in block.tokens.items():
        columns[f"tokens_{code}"] = pa.array(tokens, TOKENS)
    return pa.table(columns)


def keep(table: pa.Table, mask: pa.Array, reason: str, dropped: Counter[str]) -> pa.Table:
    count = len(table) - pc.sum(mask, min_count=0).as_py()
    dropped[reason] += count
    return table.filter(mask) if count else table


def drop_unusable(
    table: pa.Table, block: Block, cleaning: Cleaning, dropped: Counter[str]
) -> pa.Table:
    """The rules that judge each pair alone. A pair counts under the first that it fails."""
    sides = [table[code] for code in block.locales]
    tests = {
        "ragged": [pa.chunked_array([pc.invert(block.is_ragged)])] if block.is_ragged else [],
        "empty": [pc.match_substring_regex(side, r"\pL") for side in sides],
        "overlong": [pc.less_equal(pc.utf8_length(s), cleaning.max_characters) for s in sides],
        "untranslated": [pc.not_equal(*map(pc.ascii_lower, sides))],
        "wrong_script": [
            pc.match_substring_regex(table[code], letter_pattern(locale))
            for code, locale in block.locales.items()
            if cleaning.check_script
        ],
    }
    usable = np.ones(len(table), bool)
    for reason, masks in tests.items():
        passing = reduce(np.logical_and, (mask.to_numpy() for mask in masks), usable)
        dropped[reason] += int(usable.sum() - passing.sum())
        usable = passing
    return table if usable.all() else table.filter(usable)


def in_canonical_order(table: pa.Table, languages: Sequence[str]) -> pa.Table:
    """Sorted by the text alone. Of equal pairs, one that came tagged goes first."""
    others = sorted(n for n in table.column_names if n not in languages and "tokens_" not in n)
    keys = table.select([*sorted(languages), *others])
    for name in sorted(name for name in table.column_names if name.startswith("tokens_")):
        tokens = table[name].to_pylist()
        keys = keys.add_column(2, name, pa.array([t and repr(t) for t in tokens], TEXT))
    order = pc.sort_indices(keys, [(name, "ascending") for name in keys.column_names])
    return table.take(order)


def drop_duplicates(table: pa.Table, columns: Sequence[str], dropped: Counter[str]) -> pa.Table:
    """Keeps the first of each run of rows that are equal in these columns."""
    if len(table) < 2:
        return table
    differs = reduce(pc.or_, (pc.not_equal(table[c][1:], table[c][:-1]) for c in columns))
    return keep(table, pa.chunked_array([[True], *differs.chunks]), "duplicate", dropped)


def drop_unequal_lengths(
    table: pa.Table, languages: LanguagePair, cleaning: Cleaning, dropped: Counter[str]
) -> pa.Table:
    """Compares each pair with the corpus's median, so it suits any two scripts.

    Lengths are in UTF-8 bytes, which weigh a Hangul or Han character as three Latin ones.
    """
    if not len(table):
        return table
    first, second = (pc.binary_length(table[code]).to_numpy() for code in sorted(languages))
    scale = np.sqrt(np.median(first / second))
    ratio = (first / scale + _SLACK_BYTES) / (second * scale + _SLACK_BYTES)
    is_even = np.maximum(ratio, 1 / ratio) <= cleaning.max_length_ratio
    return keep(table, pa.array(is_even), "unequal_length", dropped)
