"""TSV, CSV, XLSX and space-separated lists, with one language a column."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from pivotlex.errors import warn_once
from pivotlex.formats.columns import ColumnLayout, UnknownColumnsError, find_layout
from pivotlex.formats.content import in_script
from pivotlex.formats.files import InputFile
from pivotlex.formats.header import body, check_width
from pivotlex.formats.rows import Row, Sheet, read_sheets
from pivotlex.formats.units import Unit

_OTHER_COLUMNS = (("context", "msgctxt"), ("document", "doc"), ("split",))


def read_table(file: InputFile, direction: tuple[str, ...] = ()) -> Iterator[Unit]:
    """A dictionary is read for a `direction`, which names its columns if nothing else does."""
    layout, failures = None, []
    for sheet in read_sheets(file, allow_spaces=bool(direction)):
        try:
            layout = find_layout(file, sheet, direction, layout)
        except UnknownColumnsError as failure:
            failures.append(failure)  # A workbook may have sheets of notes beside its tables.
            continue
        yield from _units(sheet, layout, is_dictionary=bool(direction)) if layout.locales else ()
    if failures and not layout:
        raise failures[0]
    for reason in failures:
        warn_once(f"a sheet was not read: {reason}")


def _units(sheet: Sheet, layout: ColumnLayout, *, is_dictionary: bool) -> Iterator[Unit]:
    headings = layout.header.headings if layout.header else []
    others = [
        next((headings.index(name) for name in names if name in headings), None)
        for names in _OTHER_COLUMNS
    ]
    places, width = list(layout.locales.items()), _width(sheet, layout)
    end, padding, is_tabbed = max(layout.locales) + 1, [""] * width, sheet.delimiter == "\t"
    before = None
    for row, after in pairwise(chain(body(sheet, layout.header), [Row(0, padding)])):
        cells, is_ragged = row.cells, False
        if len(cells) > width and is_tabbed and not is_dictionary:
            is_ragged = any(map(str.strip, cells[end:]))
        elif len(cells) > width:
            # A word list's further cells are remarks, unless they pushed its words out of place.
            if not (is_tabbed and all(in_script(locale, [cells[i]]) for i, locale in places)):
                check_width(sheet, row, width)
        elif is_tabbed and not is_dictionary and (len(cells) == 1 or len(after.cells) == 1):
            is_ragged = len(cells) == 1 or _is_fragment(before, row, after, layout)
        before, cells = row, cells + padding
        texts = [(locale, cells[index]) for index, locale in places]
        if len(texts) > 2:  # With two languages, a blank cell counts as an empty pair.
            texts = [text for text in texts if text[1].strip()]
        context, document, split = ["" if index is None else cells[index] for index in others]
        yield Unit(texts, context, document, split, is_ragged)


def _width(sheet: Sheet, layout: ColumnLayout) -> int:
    """How many cells a row should have. A last column may lack its heading."""
    header, end = layout.header, max(layout.locales) + 1
    rows = sheet.top[header.place + 1 :] if header else sheet.top
    widths = Counter(len(row.cells) for row in rows if len(row.cells) >= end)
    if sheet.delimiter != "\t":
        return max(end, len(header.headings) if header else min(widths, default=0))
    if header:
        return max(end, len(header.headings), min(widths, default=0))
    return max(sorted(widths), key=widths.__getitem__, default=end)


def _is_fragment(before: Row | None, row: Row, after: Row, layout: ColumnLayout) -> bool:
    """Whether the row is the middle line of a record with a line break in each of two cells."""
    return (
        before is not None
        and (len(before.cells), before.number + 1, after.number - 1) == (1, row.number, row.number)
        and in_script(layout.locales[max(layout.locales)], after.cells) > 0
    )
